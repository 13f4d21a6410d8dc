import { defaultRate, defaultYears } from '../../shared/terms';

/** Each field as it was typed. `lender` is an id, or empty for no preference. */
export const blankAnswers = {
  amount: '',
  downPayment: '',
  term: String(defaultYears),
  rate: String(defaultRate),
  lender: '',
  fullName: '',
  phone: '',
  employment: '',
  income: '',
  debts: '',
  notes: '',
  /** The query that last filled in the loan. */
  prefilledFrom: '',
};

export type Answers = typeof blankAnswers;
export type AnswerName = keyof Answers;

/** As typed in the calculator. */
export type Earnings = Partial<Pick<Answers, 'income' | 'debts'>>;

export const employments = ['Employed', 'Self-employed', 'Retired', 'Other'];

const loanNames = ['amount', 'downPayment', 'term', 'rate', 'lender'] as const;

/** A stored draft may come from another release, or have been edited by hand. */
function knownAnswers(draft: object): Partial<Answers> {
  return Object.fromEntries(
    Object.entries(draft).filter(
      ([name, text]) =>
        Object.hasOwn(blankAnswers, name) && typeof text === 'string' && text !== '',
    ),
  );
}

/**
 * The profile fills what the draft leaves empty. A calculation replaces the draft's loan only the
 * first time, so that a reload or logging in does not undo what was typed since.
 */
export function startingAnswers(
  query: URLSearchParams,
  draft: object,
  profile: Partial<Answers>,
  earnings: Earnings = {},
) {
  const answers = { ...blankAnswers, ...knownAnswers(profile), ...knownAnswers(draft) };
  const prefilledFrom = query.toString();
  if (!query.has('amount') || prefilledFrom === answers.prefilledFrom) return answers;

  for (const name of loanNames) answers[name] = query.get(name) ?? blankAnswers[name];
  return { ...answers, ...knownAnswers(earnings), prefilledFrom };
}
