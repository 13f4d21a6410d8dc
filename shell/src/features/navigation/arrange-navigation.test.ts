import { arrangeNavigation } from './arrange-navigation';

const entry = (label, order, rest) => ({ area: 'main', label, to: `/${label}`, order, ...rest });
const visitor = { status: 'signed-out', user: null };

test("several apps' entries merge in order, and a group stands where its first entry would", () => {
  const entries = [
    entry('Blog', 70),
    entry('FAQ', 80, { group: 'Contact' }),
    entry('Home', 10),
    entry('Send Message', 60, { group: 'Contact' }),
  ];

  expect(arrangeNavigation(entries, visitor)).toMatchObject([
    { label: 'Home' },
    { label: 'Contact', entries: [{ label: 'Send Message' }, { label: 'FAQ' }] },
    { label: 'Blog' },
  ]);
});

test('an entry that is not for this visitor is left out, and so is a group with no other', () => {
  const entries = [
    entry('Login', 1, { access: 'signed-out' }),
    entry('Users', 2, { access: 'admin', group: 'Admin' }),
  ];

  expect(arrangeNavigation(entries, visitor)).toMatchObject([{ label: 'Login' }]);
});
