import type { ComponentType } from 'react';
import type { ListingSummary } from '../../shared/listing-summary';

export const ListingActions: ComponentType<{ listing: ListingSummary }> = () => null;
