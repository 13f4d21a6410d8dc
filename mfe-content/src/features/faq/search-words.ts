/** Drops case, accents and punctuation, so that "email" finds "e-mail" and "50000" "50,000". */
const fold = (text: string) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}'’,]/gu, '');

/** "Sign in" and "sign up" are one word each, or only a filler would tell them apart. */
export const wordsOf = (text: string): string[] =>
  fold(text)
    .replace(/\b(sign|log)[ -](in|up)\b/g, '$1$2')
    .match(/[\p{L}\d]+/gu) ?? [];

/** A hyphenated word counts both whole and in parts. */
export const vocabularyOf = (text: string) => [
  ...new Set([...wordsOf(text), ...wordsOf(text.replaceAll('-', ''))]),
];

/** One form for "view", "views", "viewed" and "viewings", and for "property" and "properties". */
export const stem = (word: string) =>
  word
    .replace(/(...)ie[sd]$/, '$1y')
    .replace(/(..[^s])s$/, '$1')
    .replace(/(...)(?:ing|ed)$/, '$1')
    .replace(/(...)e$/, '$1')
    .replace(/([^aeiou\d])\1$/, '$1');

/** Words that only make a search a sentence. */
export const fillers = new Set(
  wordsOf(`a about am an and any are at be by can cannot cant could did didnt do does doesnt dont for from get
    have help how i if im in is it ive me much my need not of on or please should the there this to up
    use using want was we what when where which who why will with you your`),
);

/** Words that mean the same in any question. */
export const synonyms = [
  'fee charge cost',
  'pay payment paid',
  'home house flat apartment property',
  'buy purchase',
  'sell sale',
  'rent rental tenancy tenant',
  'mortgage loan',
  'agent broker realtor',
  'photo photograph picture image',
  'delete remove',
  'verify verification',
].map((group) => wordsOf(group).map(stem));
