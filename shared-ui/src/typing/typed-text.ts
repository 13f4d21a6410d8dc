/** Without what PostgreSQL cannot store: the NUL character, and half of a surrogate pair. */
export function storableText(text: string): string {
  return text
    .replaceAll('\0', '')
    .replace(/\p{Surrogate}/gu, '')
    .trim();
}

/** Counts as PostgreSQL does, for which an emoji is one character. */
export const characterCount = (text: string) => Array.from(text).length;
