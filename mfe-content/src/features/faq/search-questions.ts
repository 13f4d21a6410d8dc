import type { Category } from './types';

/** Drops case, accents and punctuation, so that "email" finds "e-mail" and "50000" "50,000". */
function fold(text: string) {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}\p{P}]/gu, '');
}

/** The questions that hold every word of the search, in the categories that have any. */
export function searchQuestions(categories: readonly Category[], search: string): Category[] {
  const words = search.split(/[\s-]+/).map(fold);
  return categories
    .map((category) => ({
      ...category,
      questions: category.questions.filter(({ question, answer }) => {
        const text = fold([question, ...answer].join(' '));
        return words.every((word) => text.includes(word));
      }),
    }))
    .filter(({ questions }) => questions.length > 0);
}
