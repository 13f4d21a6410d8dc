import { searchQuestions } from './search-questions';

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
