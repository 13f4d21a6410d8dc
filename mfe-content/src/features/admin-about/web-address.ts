/** Reads an address as people paste it, with or without `https://`. Any other scheme is refused. */
export function webAddress(text: string): string | undefined {
  try {
    const url = new URL(/^[a-z]+:/i.test(text) ? text : `https://${text}`);
    const isPlain = url.protocol === 'https:' && url.hostname.includes('.') && !url.username;
    return isPlain && !/\s/.test(text) ? url.href : undefined;
  } catch {
    return undefined;
  }
}
