import { Alert, formatDate, ui } from '@efie/shared-ui';
import { Link } from 'react-router-dom';
import { describeRate } from '../../../../shared/currencies';
import { areaPath } from '../../../../shared/paths';
import type { SearchResults } from '../../../../shared/search/types';

/** What the chips do not say about how a search was answered. */
export function ResultNotes({ results: { filters, total } }: { results: SearchResults }) {
  const { currency, rate, isLoose, search, location } = filters;
  const hasArea = total > 0 && location && !location.slug.includes(',');

  return (
    <>
      {currency && !rate && (
        <Alert tone="warning" title="Only cedis work here">
          This site has no rate for {currency}, so prices are shown in cedis and your budget is not
          applied.
        </Alert>
      )}
      {rate && (
        <p className={ui.note}>
          Prices are set in cedis. Other figures are approximate, at {describeRate(rate)} on{' '}
          {formatDate(rate.date, { month: 'short' })}.
        </p>
      )}
      {isLoose && total > 0 && (
        <p className={ui.note}>
          No listing here has all of “{search?.replaceAll('"', '')}”, so these are the closest.
        </p>
      )}
      {hasArea && (
        <p className={ui.note}>
          <Link to={areaPath(location.slug)}>What homes and land cost in {location.name}</Link>
        </p>
      )}
    </>
  );
}
