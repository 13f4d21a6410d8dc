const titles = /^(?:(?:mr|mrs|ms|miss|dr|prof|rev|hon|ing)\.?\s+)+/i;

/** The first letters of a name's first and last words, in any script. */
export function initialsOf(name: string): string {
  const letters = name
    .trim()
    .replace(titles, '')
    .split(/\s+/)
    .flatMap((word) => /\p{L}\p{M}*/u.exec(word) ?? []);
  return letters
    .filter((_, index) => index === 0 || index === letters.length - 1)
    .join('')
    .toUpperCase();
}
