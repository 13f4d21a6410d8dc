import { parseJson } from './handler';

/** Far deeper than any real value, and far from what a recursive parser can overflow on. */
export const deepestNesting = 32;

const jsonToken = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]/g;

/** Goes by the text, because a parsed value has lost whatever a repeated key held first. */
function goesTooDeep(text: string, depth: number): boolean {
  if (!/^\s*["[{]/.test(text) || parseJson(text) === undefined) return false;
  for (const [token] of text.matchAll(jsonToken)) {
    if (token.startsWith('"')) {
      // A string that holds JSON is parsed again when it is given for a JSON argument or column.
      if (goesTooDeep(JSON.parse(token) as string, depth)) return true;
    } else depth += '[{'.includes(token) ? 1 : -1;
    if (depth > deepestNesting) return true;
  }
  return false;
}

/** Text that is not JSON is only text, whatever brackets it has. */
export const isDeepJson = (text: string) => goesTooDeep(text, 0);

/** For filters and what they hold: groups, embedded tables, arrays, JSON and shapes. */
export function hasDeepBrackets(text: string) {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[([{}\])]/g)) {
    depth = '([{'.includes(bracket) ? depth + 1 : Math.max(depth - 1, 0);
    if (depth > deepestNesting) return true;
  }
  return isDeepJson(text);
}
