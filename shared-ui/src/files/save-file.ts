// Safari reads the file some time after the click.
const keptMilliseconds = 60_000;

/** Hands the browser a text to download. */
export function saveFile(name: string, text: string, type: string) {
  const href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), keptMilliseconds);
}
