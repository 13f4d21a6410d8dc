import { formatNumber } from '@efie/shared-ui';
import { countMatches } from '../../../../shared/listing-wording';
import type { SearchResults } from '../../../../shared/search/types';

interface ResultCountProps {
  results: SearchResults | undefined;
  isLoading: boolean;
  className?: string;
}

function range({ page, pageCount, pageSize, listings }: SearchResults) {
  const before = (page - 1) * pageSize;
  if (pageCount === 1) return '';
  return `, showing ${formatNumber(before + 1)}–${formatNumber(before + listings.length)}`;
}

/** Always on the page, because a screen reader announces only changes to a region it knows. */
export function ResultCount({ results, isLoading, className }: ResultCountProps) {
  return (
    <p role="status" className={className}>
      {isLoading && 'Loading properties...'}
      {!isLoading && results && (
        <>
          <strong>{countMatches(results.total)}</strong>
          {range(results)}
        </>
      )}
    </p>
  );
}
