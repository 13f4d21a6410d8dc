import { render, screen } from '@testing-library/react';
import fc from 'fast-check';
import { MemoryRouter } from 'react-router-dom';
import { pageWindow } from './page-window';
import { Pagination } from './pagination';

function show(page: number, pageCount: number) {
  render(<Pagination page={page} pageCount={pageCount} hrefFor={(to) => `/homes?page=${to}`} />, {
    wrapper: MemoryRouter,
  });
}
const link = (name: string) => screen.queryByRole('link', { name });

test('it marks the current page and links to both neighbours', () => {
  show(9, 20);
  expect(link('Page 9')).toHaveAttribute('aria-current', 'page');
  expect(link('Previous page')).toHaveAttribute('href', '/homes?page=8');
  expect(link('Next page')).toHaveAttribute('href', '/homes?page=10');
});

test('the first page has no previous link', () => {
  show(1, 3);
  expect(link('Previous page')).toBeNull();
});

test('a page past the end leads back to the last one', () => {
  show(99, 3);
  expect(link('Previous page')).toHaveAttribute('href', '/homes?page=3');
  expect(link('Next page')).toBeNull();
});

test('a single page needs no pagination', () => {
  show(1, 1);
  expect(screen.queryByRole('navigation')).toBeNull();
});

test('the ends and the current page are always on offer, in a row of steady width', () => {
  const count = fc.integer({ min: 1, max: 60 });
  fc.assert(
    fc.property(count, count, (a, b) => {
      const [page, pageCount] = [Math.min(a, b), Math.max(a, b)];
      const entries = pageWindow(page, pageCount);
      expect(entries).toEqual(expect.arrayContaining([1, page, pageCount]));
      expect(entries).toHaveLength(Math.min(7, pageCount));
    }),
    { seed: 233 },
  );
});
