import { readArticles } from './article';

const sources = import.meta.webpackContext<string>('./articles', {
  recursive: false,
  regExp: /^\.\/.*\.md$/,
});

export const articles = readArticles(
  sources.keys().map((key) => key.slice('./'.length)),
  (file) => sources(`./${file}`),
);
