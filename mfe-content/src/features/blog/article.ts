import { readDocument, type MarkdownDocument } from '../../shared/markdown/read-document';

export interface Article extends MarkdownDocument {
  path: string;
  minutes: number;
}

const wordsPerMinute = 200;

function readArticle(file: string, source: string): Article {
  const slug = /^([a-z\d]+(?:-[a-z\d]+)*)\.md$/.exec(file)?.[1];
  if (!slug) throw new Error(`${file} must be named in small letters, digits and hyphens.`);
  const document = readDocument(file, source);
  const words = document.body.match(/[\p{L}\d]\S*/gu)?.length ?? 0;
  return { ...document, path: `/blog/${slug}`, minutes: Math.ceil(words / wordsPerMinute) || 1 };
}

/** Newest first, and by title within a day. */
export function readArticles(files: string[], sourceOf: (file: string) => string): Article[] {
  return files
    .map((file) => readArticle(file, sourceOf(file)))
    .sort(
      (one, other) => other.date.localeCompare(one.date) || one.title.localeCompare(other.title),
    );
}
