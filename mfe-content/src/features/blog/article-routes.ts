import { readdirSync, readFileSync } from 'node:fs';
import { readArticles } from './article';

// Only the descriptor imports this, at build time. With a route of its own, an article's title and
// summary are in the HTML that link previews read, and an unknown address is a real 404.
const folder = new URL('articles/', import.meta.url);
const files = readdirSync(folder).filter((file) => file.endsWith('.md'));

export const articleRoutes = readArticles(files, (file) =>
  readFileSync(new URL(file, folder), 'utf8'),
).map(({ path, title, summary }) => ({
  path,
  title,
  description: summary,
  module: './features/blog/article-page',
}));
