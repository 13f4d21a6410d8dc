// Apostrophes that are there already are guarded too, so that taking one off restores any text.
const runnable = /^'*[\s\p{Cc}]*[=+\-@＝＋－＠]/u;

/** A spreadsheet shows a cell that starts with an apostrophe, and never runs it. */
export const guardFormula = (text: string) => (runnable.test(text) ? `'${text}` : text);

export const unguardFormula = (text: string) =>
  text.startsWith("'") && runnable.test(text) ? text.slice(1) : text;
