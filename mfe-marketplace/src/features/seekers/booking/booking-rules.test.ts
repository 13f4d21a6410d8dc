import { sampleBooking } from '../../../testing/sample-booking';
import { ownTime } from './booking-time';
import { feeText, readableMessage } from './booking-wording';
import { bookingState } from './record/booking-state';
import { parseMeeting } from './record/change-schema';

test.each([
  [0, undefined],
  [300, '5:00 am your time'],
  [-330, '3:30 pm your time'],
  [660, 'Thu 11:00 pm your time'],
  [-840, 'Sat 12:00 am your time'],
])('10:00 on a Friday, %i minutes behind Ghana, is %s', (minutes, text) => {
  expect(ownTime('2027-03-05T10:00:00Z', minutes)).toBe(text);
});

test('a fee that is not stated is not zero', () => {
  expect([null, 0, 10_000].map(feeText)).toEqual(['Not stated', 'Free', 'GH₵100']);
});

test("only our own refusals and a lost connection are shown in the error's words", () => {
  const codes = ['PT409', 'PT429', '23514', '', '42501', 'XX000', undefined];
  const shown = codes.filter((code) => readableMessage({ code, message: 'Words' }));
  expect(shown).toEqual(['PT409', 'PT429', '23514', '']);
});

test.each([
  ['Pending', 'tenant', '03-02', 'Pending', ['cancel']],
  ['Pending', 'host', '03-02', 'Pending', ['confirm', 'move', 'decline']],
  ['Pending', 'host', '03-04', 'Lapsed', []],
  ['Confirmed', 'tenant', '03-04', 'Confirmed', ['cancel']],
  ['Confirmed', 'host', '03-04', 'Confirmed', ['move', 'cancel']],
  ['Confirmed', 'tenant', '03-06', 'Confirmed', []],
  ['Cancelled', 'tenant', '03-02', 'Cancelled', []],
  ['Declined', 'host', '03-02', 'Declined', []],
])('%s, to its %s on %s, reads %s and offers %j', (stored, user, day, status, changes) => {
  const state = bookingState(sampleBooking({ status: stored }), user, Date.parse(`2027-${day}`));
  expect(state).toMatchObject({ status, changes });
});

test.each([
  [' https://example.com/call ', { link: 'https://example.com/call' }],
  ['024 412 3456', { whatsapp: '+233244123456' }],
  ['http://example.com', undefined],
  ['javascript:alert(1)', undefined],
  ['https://example.com/call see you there', undefined],
  ['', undefined],
])('a video call at %j is %j', (text, meeting) => {
  expect(parseMeeting(text)).toEqual(meeting);
});
