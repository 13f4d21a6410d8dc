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
import type { Journey } from './steps';

export const saveACalculation: Journey = {
  name: 'a seeker takes a listing’s estimate to the calculator, saves through login and reopens it',
  steps: ({ email }) => [
    { verb: 'visit', path: '/register' },
    ...registerAndConfirm(email),
    ...logOut,
    ...searchFromHome('East Legon'),
    seeHeading(/East Legon/),
    { verb: 'click', target: { cardSaying: 'For Sale' } },
    seeHeading('Mortgage estimate'),
    { verb: 'noteAmount', target: { text: /^GH₵\s?[\d,]+$/ } },
    follow('Open the calculator'),
    fill('Interest rate', '21,5'),
    { verb: 'seeAddress', pattern: /rate=21%2C5/ },

    press('Save Calculation'),
    ...logIn(email),
    seeHeading('Calculation Saved!', 'dialog'),
    follow('View saved', 'dialog'),
    seeText('1 calculation'),

    { verb: 'visit', path: '/dashboard' },
    follow(/1\s*Saved Calculations|Saved Calculations\s*1/),
    follow(/^Reopen/),
    { verb: 'seeAmount', target: { label: 'Property value' } },
    { verb: 'seeValue', target: { label: 'Interest rate' }, text: '21.5' },
  ],
};
