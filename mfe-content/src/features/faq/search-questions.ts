import { distance } from 'fastest-levenshtein';
import { fillers, stem, synonyms, vocabularyOf, wordsOf } from './search-words';
import type { Category, Question } from './types';

type Matcher = (word: string) => boolean;

const topicOf = ({ question, keywords = '' }: Question) => vocabularyOf(`${question} ${keywords}`);
const wordsIn = (question: Question) => [
  ...topicOf(question),
  ...vocabularyOf(question.answer.join(' ')),
];

/**
 * Accepts a word that begins with the typed one, is a form of it or means the same, or failing
 * those, is spelt nearly like it. There is none for a word that no question has.
 */
function matcherFor(typed: string, known: string[]) {
  const stems = synonyms.find((group) => group.includes(stem(typed))) ?? [stem(typed)];
  const isSame: Matcher = (word) => word.startsWith(typed) || stems.includes(stem(word));
  const isNear: Matcher = (word) =>
    /^\D{5,}$/.test(typed) && distance(word, typed) <= (typed.length < 9 ? 1 : 2);
  return [isSame, isNear].find((matches) => known.some(matches));
}

/**
 * The questions that hold every known word of the search, in the categories that have any. Those
 * that are about the words come before those whose answers only mention them.
 */
export function searchQuestions(categories: readonly Category[], search: string): Category[] {
  const typed = wordsOf(search);
  const telling = typed.filter((word) => !fillers.has(word));
  const known = categories.flatMap(({ questions }) => questions.flatMap(wordsIn));
  const matchers = (telling.length > 0 ? telling : typed).flatMap(
    (word) => matcherFor(word, known) ?? [],
  );
  if (matchers.length === 0) return search.trim() === '' ? [...categories] : [];

  const countIn = (words: string[]) => matchers.filter((matches) => words.some(matches)).length;
  const rank = (question: Question) => countIn(topicOf(question));
  const bestRank = ({ questions }: Category) => Math.max(...questions.map(rank));

  return categories
    .map((category) => ({
      ...category,
      questions: category.questions
        .filter((question) => countIn(wordsIn(question)) === matchers.length)
        .sort((one, other) => rank(other) - rank(one)),
    }))
    .filter(({ questions }) => questions.length > 0)
    .sort((one, other) => bestRank(other) - bestRank(one));
}
