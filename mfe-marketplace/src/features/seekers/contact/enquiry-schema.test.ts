import { enquirySchema } from './enquiry-schema';

const valid = {
  name: 'Ɛsi',
  email: 'a@example.com',
  phone: '',
  subject: 'Hi',
  message: '1234567890',
};
const parse = (field, typed) => enquirySchema.safeParse({ ...valid, [field]: typed });

test.each([
  ['name', ' ', 'Name is required'],
  ['name', 'n'.repeat(121), 'Name must be at most 120 characters'],
  ['email', '', 'Email is required'],
  ['email', 'ama', 'Invalid email format'],
  ['email', 'ama.owusu@gmail', 'Invalid email format'],
  ['email', 'a@example.com, b@example.com', 'Invalid email format'],
  ['subject', '', 'Subject is required'],
  ['subject', 's'.repeat(201), 'Subject must be at most 200 characters'],
  ['message', '\n', 'Message is required'],
  ['message', ' 123456789 ', 'Message must be at least 10 characters'],
  ['message', '🏠'.repeat(9), 'Message must be at least 10 characters'],
  ['message', 'm'.repeat(10_000), 'Message must be at most 5,000 characters'],
])('a wrong %s is refused (%#)', (field, typed, message) => {
  expect(parse(field, typed).error.issues[0]).toMatchObject({ path: [field], message });
});

test.each([
  ['email', ' AMA@EXAMPLE.COM ', 'AMA@EXAMPLE.COM'],
  ['subject', 'Pasted\0 text', 'Pasted text'],
  ['message', '🏠'.repeat(5000), '🏠'.repeat(5000)],
])('an unusual %s is accepted', (field, typed, sent) => {
  expect(parse(field, typed).data[field]).toBe(sent);
});
