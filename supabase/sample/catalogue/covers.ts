import { variantCount, type Scene } from '../illustrations';
import type { Picture, SampleListing } from './types';

type Placed = Pick<SampleListing, 'area' | 'columns'>;

const pageSize = 12;

/** The result lists that a listing appears in, the most visited first. */
const lists: ((listing: Placed) => unknown)[] = [
  () => 'all',
  ({ area }) => area.name,
  ({ columns }) => columns.listing_type,
  ({ columns }) => columns.category,
  ({ area }) => area.city,
];

/** The cover that the fewest and farthest of a listing's neighbours in those lists already have. */
export function chooseCover(listing: Placed, scenes: Scene[], earlier: SampleListing[]): Picture {
  const pages = lists.map((list) =>
    earlier.filter((other) => list(other) === list(listing)).slice(1 - pageSize),
  );
  const clashes = ({ scene, variant }: Picture) =>
    pages
      .flatMap((page, rank) =>
        page.map(({ pictures: [cover] }, closeness) =>
          cover?.scene === scene && cover.variant === variant ? (closeness + 1) / 20 ** rank : 0,
        ),
      )
      .reduce((sum, clash) => sum + clash, 0);

  return scenes
    .flatMap((scene) => Array.from({ length: variantCount }, (_, variant) => ({ scene, variant })))
    .reduce((best, cover) => (clashes(cover) < clashes(best) ? cover : best));
}
