import { registrationSchema } from './registration-schema';

const valid = {
  role: 'user',
  fullName: 'Sample Seeker',
  email: 'seeker@example.com',
  phone: '024 412 3456',
  password: 'long enough',
  terms: true,
  newsletter: false,
};
const parse = (name, value) => registrationSchema.safeParse({ ...valid, [name]: value });

test.each(['Ɛsi Ɔpɔku', 'Dr. Ama Owusu-Ansah', "N’Dri O'Neil, Jr.", '李明', 'عائشة', 'अनिल'])(
  'the name %s is accepted as it is',
  (name) => expect(parse('fullName', name).data.fullName).toBe(name),
);

test.each([
  ['fullName', '  Sample   Seeker ', 'Sample Seeker'],
  ['email', ' Seeker+Homes@Example.com ', 'seeker+homes@example.com'],
  ['phone', '024 412 3456', '+233244123456'],
  ['phone', '+44 20 7946 0958', '+442079460958'],
  ['password', ' spaces stay ', ' spaces stay '],
])('%s "%s" is sent as "%s"', (name, typed, sent) => {
  expect(parse(name, typed).data[name]).toBe(sent);
});

test.each([
  ['fullName', '  ', 'Full name is required'],
  ['fullName', '<b>Seeker</b>', 'Please enter a valid name'],
  ['fullName', 'a'.repeat(121), 'Full name must be at most 120 characters'],
  ['email', '', 'Email is required'],
  ['email', 'seeker@example', 'Invalid email format'],
  ['phone', '', 'Phone is required'],
  ['phone', '024 412', 'Invalid phone format'],
  ['password', '', 'Password is required'],
  ['password', '7 chars', 'Password must be at least 8 characters'],
  ['password', 'ɛ'.repeat(37), 'Password is too long'],
  ['terms', false, 'You must accept the Terms and Conditions to proceed.'],
])('%s "%s" is refused', (name, typed, message) => {
  expect(parse(name, typed).error.issues[0]).toMatchObject({ path: [name], message });
});
