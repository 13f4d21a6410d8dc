import shipped from './faq.md';
import { faultInQuestions, readQuestions } from './read-questions';

test('headings, answers, keywords and a next step are told apart', () => {
  const text =
    '# Rent\r\n##Is it free?\r\nYes.\r\n\r\nAlways.\r\nKeywords: cost\r\n[Search](/properties)';
  expect(readQuestions(text)).toEqual([
    {
      name: 'Rent',
      questions: [
        {
          question: 'Is it free?',
          answer: ['Yes.', 'Always.'],
          keywords: 'cost',
          next: { label: 'Search', href: '/properties' },
        },
      ],
    },
  ]);
});

test.each([
  [shipped, undefined],
  ['## No category?\nFine.', undefined],
  ['Hello\n## Why?\nBecause.', '“Hello” is under no question. Start a question with ##.'],
  ['## Why?', '“Why?” has no answer under it.'],
  ['# A\n## B\nC\n# A\n## D\nE', 'There are two categories called “A”.'],
  ['# Rent', 'Start each question with ##.'],
])('text that the page would lose is named: %#', (text, fault) => {
  expect(faultInQuestions(text)).toBe(fault);
});
