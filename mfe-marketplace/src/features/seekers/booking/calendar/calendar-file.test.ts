/**
 * `ics` requires nanoid, whose browser build Jest cannot require.
 *
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import ICAL from 'ical.js';
import { sampleBooking } from '../../../../testing/sample-booking';
import { calendarFile } from './calendar-file';

const site = { siteName: 'Efie', siteUrl: 'https://efie.example' };
const fileOf = (changes) => calendarFile(sampleBooking(changes), site);

function eventIn(file) {
  const events = ICAL.Component.fromString(file).getAllSubcomponents();
  expect(events).toHaveLength(1);
  return (name) => events[0].getFirstPropertyValue(name);
}

test('a request is a tentative hour at its Ghana time', () => {
  const value = eventIn(fileOf({}));
  expect(['dtstart', 'dtend', 'status', 'summary', 'location'].map(value).map(String)).toEqual([
    '2027-03-05T10:00:00Z',
    '2027-03-05T11:00:00Z',
    'TENTATIVE',
    'Viewing of Sample house',
    'Osu, Accra',
  ]);
  expect(value('description')).toContain('Fee: Not stated');
  expect(value('description')).toContain('https://efie.example/confirmation?booking=3');
});

test('a confirmation replaces the earlier copy, and holds the video link', () => {
  const video_link = 'https://example.com/call?a=1;b=2';
  const value = eventIn(fileOf({ status: 'Confirmed', revision: 1, mode: 'video', video_link }));
  expect(['uid', 'sequence', 'status', 'location'].map(value)).toEqual([
    eventIn(fileOf({}))('uid'),
    1,
    'CONFIRMED',
    video_link,
  ]);
});

test.each(['\n', '\r\n', '\r', '\u2028'])("users' text stays text after %j", (lineEnd) => {
  const lines = ['Ɛ; "a", b\\n 🏠'.repeat(9), 'END:VEVENT', 'BEGIN:VEVENT', 'ATTENDEE:mailto:x'];
  const text = lines.join(lineEnd);
  const file = fileOf({ property_title: text, property_location: text, notes: text });
  const value = eventIn(file);

  expect(file).not.toMatch(/\r(?!\n)/);
  expect(value('attendee')).toBeNull();
  expect(value('summary')).toBe(`Viewing of ${lines.join('\n')}`);
  expect(value('location')).toBe(lines.join('\n'));
  expect(value('description')).toContain(lines.join('\n'));
});
