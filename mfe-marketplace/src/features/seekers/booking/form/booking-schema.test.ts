import { jest } from '@jest/globals';
import { bookingSchema } from './booking-schema';

const slots = { '2027-03-01': ['12:00', '13:00'], '2027-03-02': ['09:00'] };
const valid = {
  name: 'Ama',
  email: 'ama@example.com',
  phone: '024 412 3456',
  mode: 'video',
  date: '2027-03-01',
  time: '13:00',
  notes: '',
  reminders: false,
};
const parse = (changes) => bookingSchema(slots).safeParse({ ...valid, ...changes });

beforeAll(() => jest.useFakeTimers({ now: Date.parse('2027-03-01T12:00:00Z') }));

test.each([
  'Ɛfua Ɔpoku',
  'Dr. Ama Owusu-Ansah Jr.',
  'J.K. O’Neill',
  'José',
  '李小龍',
  'محمد علي',
  'प्रिया शर्मा',
])('%s is a name', (name) => expect(parse({ name }).data.name).toBe(name));

test.each([
  ['024 412 3456', '+233244123456'],
  ['+233 (0)24 412-3456', '+233244123456'],
  ['+1 212 555 0123', '+12125550123'],
])('%s is stored as %s', (phone, stored) => expect(parse({ phone }).data.phone).toBe(stored));

test.each([
  ['name', ' ', 'Name is required'],
  ['name', 'Ama2', 'Please enter a valid name'],
  ['name', 'Ama--Owusu', 'Please enter a valid name'],
  ['name', '<b>Ama</b>', 'Please enter a valid name'],
  ['name', 'a'.repeat(121), 'Name must be at most 120 characters'],
  ['email', '', 'Email is required'],
  ['email', 'ama@gmail', 'Invalid email format'],
  ['phone', '', 'Phone is required'],
  ['phone', '024 412', 'Invalid phone format'],
  ['date', '', 'Date is required'],
  ['date', '2027-02-28', 'Date cannot be in the past'],
  ['date', '2027-03-07', 'There are no free times on this date'],
  ['time', '', 'Time is required'],
  ['time', '12:00', 'Selected time must be in the future'],
  ['time', '14:00', 'That time is no longer free'],
  ['notes', 'a'.repeat(1001), 'Special requests must be at most 1,000 characters'],
])('%# %s is refused', (field, value, message) => {
  expect(parse({ [field]: value }).error.issues[0]).toMatchObject({ path: [field], message });
});

test("a past date is reported together with other fields' errors", () => {
  const messages = parse({ name: '', date: '2020-01-01' }).error.issues.map((each) => each.message);
  expect(messages).toContain('Date cannot be in the past');
});
