import type { Handler } from '../handler';
import { deepestNesting, hasDeepBrackets } from '../nesting';

const mostCharacters = 16_000;
const mostConditions = 200;
const mostBrackets = 500;
const longestPattern = 1000;

const patternOperator = /(^|\.)(i?like|i?match|(pl|ph|w)?fts)[.(]/;
const countOf = (pattern: RegExp, text: string) => text.match(pattern)?.length ?? 0;

/** Each of these is read, or run, by a function that calls itself once for every part. */
function faultOf(query: URLSearchParams) {
  const parts = [...query].flat();
  const whole = parts.join('&');
  if (whole.length > mostCharacters) return `The query is over ${mostCharacters} characters.`;
  if (query.size + countOf(/,[^,.]+\.[a-z]+[.(]/g, whole) > mostConditions) {
    return `The query has over ${mostConditions} conditions.`;
  }
  if (parts.some((part) => part.length > longestPattern && patternOperator.test(part))) {
    return `A pattern or a text search is over ${longestPattern} characters.`;
  }
  const hasLongPath = (item: string) => countOf(/->|::|\bnot\./g, item) > deepestNesting;
  // Brackets are also counted, because closing ones between quotes can hide their depth.
  const isDeep =
    parts.some(hasDeepBrackets) ||
    countOf(/[([{]/g, whole) > mostBrackets ||
    whole.split(/[,&]/).some(hasLongPath);
  return isDeep ? `The query is nested more than ${deepestNesting} deep.` : undefined;
}

/** Holds filters, `select` and `order` to what can be parsed safely. */
export function limitQuery(next: Handler): Handler {
  return async (request) => {
    const message = faultOf(request.url.searchParams);
    if (!message) return next(request);
    return Response.json({ code: 'PGRST100', details: null, hint: null, message }, { status: 400 });
  };
}
