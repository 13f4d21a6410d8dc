import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import { readArticles } from './article';
import { Blog } from './blog';

const source = (date) =>
  `---\r\ntitle: "Land: a guide"\r\nsummary: Short.\r\ndate: ${date}\r\n---\r\n`;

test('articles are listed newest first, at the address of their file', () => {
  const files = {
    'old.md': source('2026-01-02'),
    'new.md': source('2026-03-01') + 'a '.repeat(201),
  };
  renderInHost(<Blog articles={readArticles(Object.keys(files), (file) => files[file])} />);
  const links = screen.getAllByRole('link', { name: 'Land: a guide' });
  expect(links.map((link) => link.getAttribute('href'))).toEqual(['/blog/new', '/blog/old']);
  expect(screen.getAllByRole('listitem')[0]).toHaveTextContent('1 March 2026 · 2 min read');
});

test('a blog without articles is coming soon', () => {
  renderInHost(<Blog articles={[]} />, { links: { 'marketplace.search@1': '/properties' } });
  expect(screen.getByRole('heading', { name: 'Coming Soon' })).toBeVisible();
  expect(screen.getByRole('link')).toHaveAttribute('href', '/properties');
});

test.each([
  ['My Post.md', source('2026-01-02'), 'My Post.md must be named in small letters'],
  ['post.md', 'Only text', 'post.md must begin with a block'],
  ['post.md', '---\ntitle:\nsummary: A\n---\n', 'post.md needs a line that begins "title:"'],
  ['post.md', source('2026-02-30'), 'post.md needs a date'],
])('a mistake names its file (%#)', (file, text, message) => {
  expect(() => readArticles([file], () => text)).toThrow(message);
});
