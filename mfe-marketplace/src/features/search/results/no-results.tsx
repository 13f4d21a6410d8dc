import { Button, ButtonLink, EmptyState } from '@efie/shared-ui';
import { SearchX } from 'lucide-react';
import { activeFilters } from '../search-query';
import type { AppliedFilters } from '../types';

export function NoResults({ filters, onReset }: { filters: AppliedFilters; onReset: () => void }) {
  const nextStep =
    activeFilters(filters).length > 0
      ? {
          text: 'Try fewer words, a wider price range or another city.',
          action: <Button onClick={onReset}>Clear all filters</Button>,
        }
      : {
          text: 'Nothing is on the market at the moment. Please look again soon.',
          action: <ButtonLink to="/">Return Home</ButtonLink>,
        };
  return <EmptyState icon={SearchX} title="No properties found." {...nextStep} />;
}
