import type { FeeBand } from '../shared/fees';

const band = (kind: FeeBand['kind'], percent: number, more: Partial<FeeBand> = {}): FeeBand => ({
  id: 0,
  kind,
  percent,
  applies_above: 0,
  highest_percent: null,
  stated_on: '2026-03-05',
  ...more,
});

/** For tests, which have no database. */
export const sampleFees = [
  band('stamp_duty', 0.25),
  band('stamp_duty', 0.5, { applies_above: 10_000_00 }),
  band('stamp_duty', 1, { applies_above: 50_000_00 }),
  band('mortgage_deed', 0.5),
  band('processing', 1.5),
  band('legal', 3, { highest_percent: 10 }),
];
