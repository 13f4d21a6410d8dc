import { everyone } from '../callers';
import { table } from '../entries';
import { adminsWrite } from '../patterns';

export const access = [
  table('places', {
    row: { kind: 'region', name: 'Nowhere', slug: 'nowhere' },
    change: { name: 'Somewhere' },
    select: everyone,
    ...adminsWrite,
  }),
  table('amenities', {
    row: { slug: 'moat', name: 'Moat' },
    change: { name: 'Ditch' },
    select: everyone,
  }),
  table('exchange_rates', {
    row: { currency: 'USD', cedis_per_unit: 12 },
    change: { cedis_per_unit: 13 },
    select: everyone,
    ...adminsWrite,
  }),
];
