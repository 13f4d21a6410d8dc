import { Button, ButtonLink, EmptyState } from '@efie/shared-ui';
import { SearchX } from 'lucide-react';
import { countProperties } from '../../../shared/listing-wording';
import type { SearchView } from '../search-view';
import type { SearchResults } from '../types';
import { alternativesTo } from './alternatives';
import { useCountAlternativesQuery } from './count-alternatives';
import styles from './no-results.module.css';

interface NoResultsProps extends SearchView {
  results: SearchResults;
  onLeave: () => void;
}

export function NoResults({ controls, results, isStale, onLeave }: NoResultsProps) {
  const alternatives = alternativesTo(results.filters, controls.query);
  const { currentData: counts } = useCountAlternativesQuery(
    { filters: controls.speltOut, changes: alternatives.map(({ change }) => change) },
    { skip: isStale || alternatives.length === 0 },
  );
  const helpful = alternatives
    .map((alternative, index) => ({ ...alternative, count: counts?.[index] ?? 0 }))
    .filter(({ count }) => count > 0);

  const nextStep =
    alternatives.length > 0
      ? {
          text:
            helpful.length > 0
              ? 'One change would find some:'
              : 'Try fewer words, a wider price range or another city.',
          action: (
            <div className={styles.steps} onClick={onLeave}>
              {helpful.map(({ label, change, count }) => (
                <Button key={label} variant="secondary" onClick={() => controls.remove(change)}>
                  {label} <span className={styles.count}>{countProperties(count)}</span>
                </Button>
              ))}
              <Button onClick={() => controls.reset()}>Clear all filters</Button>
            </div>
          ),
        }
      : {
          text: 'Nothing is on the market at the moment. Please look again soon.',
          action: <ButtonLink to="/">Return Home</ButtonLink>,
        };
  return <EmptyState icon={SearchX} title="No properties found." {...nextStep} />;
}
