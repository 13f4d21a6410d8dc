const hidden = '[hidden]';

/** What is secret or personal by its shape, whichever library put it in a message. */
const shapes: [RegExp, string][] = [
  [/(\/\/)[^\s/@]+@/g, `$1${hidden}@`],
  [/([?&#][\w-]+=)[^\s&"']+/g, `$1${hidden}`],
  [/\beyJ[\w-]+\.[\w-]+\.[\w-]*|\bsb_secret_[\w-]+|\befie_[\w-]{32,}/g, hidden],
  [/(?<![\w.+%-])[\w.+%-]+@[\w-]+(\.[\w-]+)*\.[a-z]{2,}\b/gi, hidden],
];

export function redact(text: string, secrets: string[]) {
  const withoutKnown = secrets.reduce((rest, secret) => rest.replaceAll(secret, hidden), text);
  return shapes.reduce((rest, [shape, mark]) => rest.replace(shape, mark), withoutKnown);
}
