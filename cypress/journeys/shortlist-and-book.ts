import {
  fill,
  follow,
  logIn,
  logOut,
  press,
  registerAndConfirm,
  searchFromHome,
  seeHeading,
  seeText,
} from './common-steps';
import type { Journey, Step } from './steps';

const results = /\/properties\?search=2(\+|%20)bedroom(\+|%20)Spintex$/;

const compareTwo: Step[] = [
  { verb: 'click', target: { role: 'button', name: 'Compare' } },
  { verb: 'click', target: { role: 'button', name: 'Compare', index: 1 } },
  seeHeading('Compare Properties', 'dialog'),
  seeText(/^Show only differences/, 'dialog'),
  press('Close', 'dialog'),
];

const favouriteThroughLogin = (email: string): Step[] => [
  press('Favorite'),
  ...logIn(email),
  { verb: 'seeAddress', pattern: results },
  seeText('Added to favorites', 'page'),
  { verb: 'visit', path: '/favorites' },
  { verb: 'click', target: { role: 'link', name: /2-bedroom.*Spintex/ } },
];

const enquire: Step[] = [
  follow('Send a message'),
  fill('Message', 'Is there a water tank?'),
  press('Send Message'),
  seeHeading('Your message has been sent successfully!'),
  follow('Back to the property'),
];

const book = (freeSlot: number): Step[] => [
  follow('Book a viewing'),
  { verb: 'seeValue', target: { label: 'Phone' }, text: '024 412 3456' },
  // Not the first free day, which may be today, with its morning gone.
  { verb: 'click', target: { role: 'button', name: /^(Mon|Tue|Wed|Thu|Fri|Sat) /, index: 1 } },
  { verb: 'click', target: { role: 'radio', name: /:00 [ap]m$/, index: freeSlot } },
  press('Confirm Appointment'),
  seeHeading('Appointment requested'),
  { verb: 'click', target: { role: 'link', name: /2-bedroom.*Spintex/ } },
];

const review = (text: string): Step[] => [
  { verb: 'click', target: { role: 'radio', name: '4 stars' } },
  fill('Your review', text),
  press('Submit Review'),
  { verb: 'see', target: { role: 'button', name: 'Edit review' } },
  { verb: 'reload' },
  seeText(text),
];

export const shortlistAndBook: Journey = {
  name: 'a seeker searches, compares, favourites through login, enquires, books and reviews',
  steps: ({ email, screen }) => [
    { verb: 'visit', path: '/register' },
    ...registerAndConfirm(email),
    ...logOut,
    ...searchFromHome('2 bedroom Spintex'),
    { verb: 'seeAddress', pattern: results },
    ...compareTwo,
    ...favouriteThroughLogin(email),
    ...enquire,
    // Both screens may be booking this host at once.
    ...book(screen === 'phone' ? 0 : 3),
    ...review(`Bright and quiet, says ${email.slice(0, 16)}.`),
  ],
};
