import type { Step, Target } from './steps';

const password = 'Sample-password-1';
const searchBox: Target = { role: 'combobox', name: 'Search properties' };

export const press = (name: string | RegExp, within?: Target['within']): Step => ({
  verb: 'click',
  target: { within, role: 'button', name },
});

export const follow = (name: string | RegExp, within?: Target['within']): Step => ({
  verb: 'click',
  target: { within, role: 'link', name },
});

export const fill = (label: string | RegExp, text: string, within?: Target['within']): Step => ({
  verb: 'fill',
  target: { within, label },
  text,
});

export const seeHeading = (name: string | RegExp, within?: Target['within']): Step => ({
  verb: 'see',
  target: { within, role: 'heading', name },
});

export const seeText = (text: string | RegExp, within?: Target['within']): Step => ({
  verb: 'see',
  target: { within, text },
});

export const searchFromHome = (text: string): Step[] => [
  { verb: 'visit', path: '/' },
  { verb: 'fill', target: searchBox, text },
  press('Search'),
];

/** From the registration form to the mail's link, which signs the visitor in. */
export const registerAndConfirm = (email: string): Step[] => [
  fill('Full name', 'Sample Visitor'),
  fill('Email', email),
  fill('Phone', '024 412 3456'),
  fill('Password', password),
  { verb: 'click', target: { role: 'checkbox', name: /Terms and Conditions/ } },
  press('Create account'),
  seeText('Check your inbox'),
  { verb: 'followMail', to: email },
  press('Confirm my email'),
  seeHeading('Your email is confirmed'),
  follow('Continue'),
];

export const logIn = (email: string): Step[] => [
  seeHeading('Log in'),
  fill('Email', email),
  fill('Password', password),
  press('Continue'),
];

export const logOut: Step[] = [
  { verb: 'openMenu' },
  press('Logout', 'banner'),
  seeHeading('Log in'),
];
