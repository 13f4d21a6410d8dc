export interface MarkdownDocument {
  title: string;
  summary: string;
  /** As `2026-12-25`. */
  date: string;
  body: string;
}

const isDate = (text: string) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);

/** Splits a file into its heading block and its text. A mistake is worded for the file's writer. */
export function readDocument(file: string, source: string): MarkdownDocument {
  const [, head, body = ''] =
    /^---\n(.*?)\n---\n(.*)$/s.exec(source.trimStart().replaceAll('\r', '')) ?? [];
  if (head === undefined) throw new Error(`${file} must begin with a block between two --- lines.`);

  function field(name: string) {
    const value = new RegExp(`^${name}:(.*)$`, 'm').exec(head ?? '')?.[1]?.trim();
    if (!value) throw new Error(`${file} needs a line that begins "${name}:".`);
    return value.replace(/^(['"])(.*)\1$/, '$2');
  }

  const [title, summary, date] = [field('title'), field('summary'), field('date')];
  if (!isDate(date)) throw new Error(`${file} needs a date such as 2026-12-25.`);
  return { title, summary, date, body: body.trim() };
}
