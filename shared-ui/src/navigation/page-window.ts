const places = 7;

function range(first: number, length: number) {
  return Array.from({ length }, (_, index) => first + index);
}

/** The page numbers to offer: the ends and the current page's neighbours, in a row of steady width. */
export function pageWindow(page: number, pageCount: number): (number | 'gap')[] {
  if (pageCount <= places) return range(1, pageCount);
  if (page <= 4) return [...range(1, 5), 'gap', pageCount];
  if (page >= pageCount - 3) return [1, 'gap', ...range(pageCount - 4, 5)];
  return [1, 'gap', ...range(page - 1, 3), 'gap', pageCount];
}
