import { formatMoney, pluralise } from '@efie/shared-ui';
import type { FollowedMarket } from './types';

export const wholeCedis = (pesewas: number) => formatMoney(pesewas, { decimals: 'never' });

export const bandLabel = (band: string) =>
  ({ 0: 'Studio', 6: '6+ bedrooms' })[band] ?? pluralise(Number(band), 'bedroom');

export const marketLabel = ({ deal, band }: FollowedMarket) =>
  `${bandLabel(band)} ${deal === 'rent' ? 'to rent, by the month' : 'for sale'}`;
