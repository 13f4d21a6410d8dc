import { failureMessage } from './failure-message';

test.each([
  ['PT429', 'Too many attempts. Please try again later.'],
  ['PT404', 'Property not found'],
  ['PT403', 'This account cannot send messages.'],
])('the refusal %s is shown in its own words', (code, message) => {
  expect(failureMessage({ code, message })).toBe(message);
});

test("the database's own faults are not", () => {
  expect(failureMessage({ code: '57014', message: 'canceling statement' })).toBe(
    'Failed to send message. Please try again.',
  );
});
