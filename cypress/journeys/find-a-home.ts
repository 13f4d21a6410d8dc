import {
  follow,
  logIn,
  logOut,
  registerAndConfirm,
  searchFromHome,
  seeHeading,
} from './common-steps';
import type { Journey, Step } from './steps';

const price = { text: /^GH₵\s?[\d,]+$/ };
const seePriceInCalculator: Step = { verb: 'seeAmount', target: { label: 'Property value' } };

export const findAHome: Journey = {
  name: 'a visitor finds a home, takes its price to the calculator, registers and logs in',
  steps: ({ email }) => [
    ...searchFromHome('East Legon'),
    { verb: 'seeAddress', pattern: /\/properties\?search=East(\+|%20)Legon$/ },
    seeHeading(/East Legon/),
    { verb: 'click', target: { cardSaying: 'For Sale' } },
    { verb: 'seeAddress', pattern: /\/properties\/\d+$/ },
    seeHeading('Mortgage estimate'),
    { verb: 'noteAmount', target: price },
    follow('Open the calculator'),
    seePriceInCalculator,
    { verb: 'reload' },
    seePriceInCalculator,

    { verb: 'openMenu' },
    follow('Register', 'banner'),
    ...registerAndConfirm(email),
    seePriceInCalculator,

    // The mail's link has signed the visitor in, so proving the password starts with leaving.
    ...logOut,
    ...logIn(email),
    { verb: 'seeAddress', pattern: /\/(dashboard)?$/ },
    { verb: 'reload' },
    { verb: 'openMenu' },
    { verb: 'see', target: { within: 'banner', role: 'button', name: 'Logout' } },
  ],
};
