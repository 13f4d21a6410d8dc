import source from './faq.md';
import { readQuestions } from './read-questions';
import { searchQuestions } from './search-questions';

const published = readQuestions(source);

const duty = { question: 'What is stamp duty?', answer: ['A tax.', 'It’s 1% above GH₵50,000.'] };
const mail = { question: 'Where is my e-mail?', answer: ['In the spam folder.'] };
const categories = [
  { name: 'Buying', questions: [duty] },
  { name: 'General', questions: [mail] },
];

test.each([
  ['', [duty, mail]],
  ['  STAMP  ', [duty]],
  ['tax stamp', [duty]],
  ['stamp-duty', [duty]],
  ["it's 50000", [duty]],
  ['émail', [mail]],
  ['stamp spam', []],
  ['^(.+)$', []],
])('searching for "%s" finds the questions that hold each word', (search, expected) => {
  expect(searchQuestions(categories, search).flatMap(({ questions }) => questions)).toEqual(
    expected,
  );
});

test('a category without a match is left out', () => {
  expect(searchQuestions(categories, 'spam').map(({ name }) => name)).toEqual(['General']);
});

test.each([
  ['viewings', 'How do I book a viewing?'],
  ['cancelling bookings', 'How do I book a viewing?'],
  ['momo', 'Do I pay rent or fees through this site?'],
  ['Can I pay with MTN MoMo?', 'Do I pay rent or fees through this site?'],
  ['forgot password', 'I forgot my password. How do I log in?'],
  ['reset my pasword', 'I forgot my password. How do I log in?'],
  ["can't sign in", 'I forgot my password. How do I log in?'],
  ['sign up', 'Do I need an account?'],
  ['morgage', 'How much can I borrow with a mortgage?'],
  ['fake agents', 'How do I avoid scams and false agents?'],
  ['close my account', 'What are my rights over my personal data?'],
  ['remove my listing', 'How do I edit, withdraw or delete my listing?'],
  ['viewing on Saturday', 'How do I book a viewing?'],
  ['monthly tenancy', 'How much rent advance can a landlord ask for?'],
])('"%s" finds "%s" first', (search, question) => {
  const found = searchQuestions(published, search).flatMap(({ questions }) => questions);
  expect(found[0]).toMatchObject({ question });
});
