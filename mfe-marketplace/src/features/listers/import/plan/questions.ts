import type { Mapping } from '../columns/guess-columns';

/** What the file leaves open, asked once for all the rows that it touches. */
export interface Question {
  key: string;
  label: string;
  hint: string;
  /** An option with a mapping says which column is which. */
  options: { value: string; label: string; mapping?: Mapping }[];
  answer?: string;
}

/** Notes the question, and gives the lister's answer so far, or else the question's own. */
export type Ask = (question: Question) => string | undefined;

export function createAsker(answers: Record<string, string | undefined>) {
  const questions = new Map<string, Question>();
  const ask: Ask = (question) => {
    const given = question.options.find(({ value }) => value === answers[question.key]);
    const answer = given && !given.mapping ? given.value : question.answer;
    if (!questions.has(question.key)) questions.set(question.key, { ...question, answer });
    return answer;
  };
  return { ask, questions };
}

export const unanswered = 'Answer the question about it in the preview.';
