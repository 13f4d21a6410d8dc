import { raw } from 'hono/html';

/** JSON that cannot end its script element or open a comment, whatever text it holds. */
export function jsonForHtml(value: unknown) {
  return raw(JSON.stringify(value).replaceAll('<', '\\u003c'));
}
