import type { Journey, Step } from './steps';

const password = 'Sample-password-1';
const price = { text: /^GH₵\s?[\d,]+$/ };
const propertyValue = { label: 'Property value' };

const fromHomeToCalculator: Step[] = [
  { verb: 'visit', path: '/' },
  { verb: 'fill', target: { role: 'searchbox', name: 'Search properties' }, text: 'East Legon' },
  { verb: 'click', target: { role: 'button', name: 'Search' } },
  { verb: 'seeAddress', pattern: /\/properties\?search=East(\+|%20)Legon$/ },
  { verb: 'see', target: { role: 'heading', name: /East Legon/ } },
  { verb: 'click', target: { cardSaying: 'For Sale' } },
  { verb: 'seeAddress', pattern: /\/properties\/\d+$/ },
  { verb: 'see', target: { role: 'heading', name: 'Mortgage estimate' } },
  { verb: 'noteAmount', target: price },
  { verb: 'click', target: { role: 'link', name: 'Open the calculator' } },
  { verb: 'seeAmount', target: propertyValue },
  { verb: 'reload' },
  { verb: 'seeAmount', target: propertyValue },
];

const registerAndConfirm = (email: string): Step[] => [
  { verb: 'openMenu' },
  { verb: 'click', target: { within: 'banner', role: 'link', name: 'Register' } },
  { verb: 'fill', target: { label: 'Full name' }, text: 'Sample Visitor' },
  { verb: 'fill', target: { label: 'Email' }, text: email },
  { verb: 'fill', target: { label: 'Phone' }, text: '024 412 3456' },
  { verb: 'fill', target: { label: 'Password' }, text: password },
  { verb: 'click', target: { role: 'checkbox', name: /Terms and Conditions/ } },
  { verb: 'click', target: { role: 'button', name: 'Create account' } },
  { verb: 'see', target: { text: 'Check your inbox' } },
  { verb: 'followMail', to: email },
  { verb: 'see', target: { role: 'heading', name: 'Your email is confirmed' } },
  { verb: 'click', target: { role: 'link', name: 'Continue' } },
  { verb: 'seeAmount', target: propertyValue },
];

/** The mail's link has signed the visitor in, so proving the password starts with leaving. */
const logOutAndIn = (email: string): Step[] => [
  { verb: 'openMenu' },
  { verb: 'click', target: { within: 'banner', role: 'button', name: 'Logout' } },
  { verb: 'see', target: { role: 'heading', name: 'Log in' } },
  { verb: 'fill', target: { label: 'Email' }, text: email },
  { verb: 'fill', target: { label: 'Password' }, text: password },
  { verb: 'click', target: { role: 'button', name: 'Continue' } },
  { verb: 'see', target: { role: 'heading', name: 'Welcome back, Sample Visitor' } },
  { verb: 'reload' },
  { verb: 'openMenu' },
  { verb: 'see', target: { within: 'banner', role: 'button', name: 'Logout' } },
];

export const findAHome: Journey = {
  name: 'a visitor finds a home, takes its price to the calculator, registers and logs in',
  steps: (email) => [...fromHomeToCalculator, ...registerAndConfirm(email), ...logOutAndIn(email)],
};
