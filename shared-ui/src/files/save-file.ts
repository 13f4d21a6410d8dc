// Safari reads the file some time after the click.
const keptMilliseconds = 60_000;

/** Hands the browser a text, or bytes, to download. */
export function saveFile(name: string, content: BlobPart, type: string) {
  const charset = typeof content === 'string' ? ';charset=utf-8' : '';
  const href = URL.createObjectURL(new Blob([content], { type: type + charset }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), keptMilliseconds);
}
