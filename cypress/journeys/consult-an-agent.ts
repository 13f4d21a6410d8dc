import {
  fill,
  follow,
  logIn,
  logOut,
  press,
  registerAndConfirm,
  seeHeading,
  seeText,
} from './common-steps';
import type { Journey } from './steps';

export const consultAnAgent: Journey = {
  name: 'a seeker finds an agent, and books a consultation through login',
  steps: ({ email, screen }) => [
    { verb: 'visit', path: '/register' },
    ...registerAndConfirm(email),
    ...logOut,
    { verb: 'openMenu' },
    follow('Agents', 'banner'),
    fill('Search agents', 'title searches'),
    seeText('1 agent'),
    follow('Selorm Agbeko'),
    seeText('SAMPLE-1004 (verified)'),
    follow('Book a consultation'),
    seeHeading('Schedule Consultation'),
    seeText('GH₵200'),
    { verb: 'click', target: { role: 'button', name: /^(Mon|Tue|Wed|Thu|Fri|Sat) /, index: 2 } },
    // Both screens may be booking this agent at once.
    {
      verb: 'click',
      target: { role: 'radio', name: /:00 [ap]m$/, index: screen === 'phone' ? 0 : 3 },
    },
    fill('Name', 'Sample Visitor'),
    fill('Email', email),
    fill('Phone', '024 412 3456'),
    press('Confirm Appointment'),
    ...logIn(email),
    press('Confirm Appointment'),
    seeHeading('Appointment requested'),
    seeText('GH₵200'),
  ],
};
