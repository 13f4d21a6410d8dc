import type { Category } from './types';

/**
 * "# " starts a category and "## " a question. Under a question, a line that is only a link says
 * where to go next, and one after "Keywords:" what else to find it by.
 */
export function readQuestions(text: string, onStray?: (line: string) => void): Category[] {
  const categories: Category[] = [];
  for (const line of text
    .split('\n')
    .map((each) => each.trim())
    .filter(Boolean)) {
    const [, level, heading = ''] = /^(##?) *([^#].*)/.exec(line) ?? [];
    const [, label, href = ''] = /^\[([^\]]+)\]\((\S+)\)$/.exec(line) ?? [];
    if (level === '##' && categories.length === 0)
      categories.push({ name: 'General', questions: [] });
    const questions = categories.at(-1)?.questions;
    const last = questions?.at(-1);

    if (level === '#') categories.push({ name: heading, questions: [] });
    else if (level) questions?.push({ question: heading, answer: [] });
    else if (!last) onStray?.(line);
    else if (label) last.next = { label, href };
    else if (/^keywords:/i.test(line)) last.keywords = line.slice('keywords:'.length).trim();
    else last.answer.push(line);
  }
  return categories.filter(({ questions }) => questions.length > 0);
}

/** What would be lost of the text on the page, in words for its writer. */
export function faultInQuestions(text: string) {
  const strays: string[] = [];
  const categories = readQuestions(text, (line) => strays.push(line.slice(0, 60)));
  const names = categories.map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  const open = categories
    .flatMap(({ questions }) => questions)
    .find(({ answer }) => answer.length === 0);

  if (strays[0]) return `“${strays[0]}” is under no question. Start a question with ##.`;
  if (repeated) return `There are two categories called “${repeated}”.`;
  if (open) return `“${open.question}” has no answer under it.`;
  return names.length === 0 ? 'Start each question with ##.' : undefined;
}
