import { Button, ButtonLink, EmptyState, ProgressiveButton } from '@efie/shared-ui';
import { SearchX } from 'lucide-react';
import { countMatches } from '../../../../shared/listing-wording';
import type { SearchQuery } from '../../../../shared/search/search-query';
import type { SearchView } from '../search-view';
import type { SearchResults } from '../../../../shared/search/types';
import { alternativesTo, singleFiltersOf, type Alternative } from './alternatives';
import { useCountAlternativesQuery } from './count-alternatives';
import styles from './no-results.module.css';

interface NoResultsProps extends SearchView {
  results: SearchResults;
  onLeave: () => void;
}

/** Those of the alternatives that find something, once they have been counted. */
function useHelpful(filters: SearchQuery, alternatives: Alternative[]) {
  const skip = alternatives.length === 0;
  const changes = alternatives.map(({ change }) => change);
  const { currentData: counts } = useCountAlternativesQuery({ filters, changes }, { skip });
  if (skip || !counts) return undefined;
  return alternatives
    .map((alternative, index) => ({ ...alternative, count: counts[index] ?? 0 }))
    .filter(({ count }) => count > 0);
}

export function NoResults({ controls, results, isStale, onLeave }: NoResultsProps) {
  const alternatives = alternativesTo(results.filters, controls.query);
  const looser = useHelpful(controls.speltOut, isStale ? [] : alternatives);
  const single = useHelpful(
    controls.speltOut,
    looser?.length === 0 ? singleFiltersOf(results.filters) : [],
  );
  const helpful = single ?? looser ?? [];

  const nextStep =
    alternatives.length > 0
      ? {
          text:
            helpful.length > 0
              ? 'A wider search would find some:'
              : 'Try fewer words, a wider price range or another city.',
          action: (
            <div className={styles.steps} onClick={onLeave}>
              {helpful.map(({ label, change, count }) => (
                <Button key={label} variant="secondary" onClick={() => controls.remove(change)}>
                  {label} <span className={styles.count}>{countMatches(count)}</span>
                </Button>
              ))}
              <ProgressiveButton to={controls.resetPath} onClick={() => controls.reset()}>
                Clear all filters
              </ProgressiveButton>
            </div>
          ),
        }
      : {
          text: 'Nothing is on the market at the moment. Please look again soon.',
          action: <ButtonLink to="/">Return Home</ButtonLink>,
        };
  return <EmptyState icon={SearchX} title="No properties found." {...nextStep} />;
}
