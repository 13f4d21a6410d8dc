import { feeKinds, type FeeBand } from '../../shared/fees';

/** What is due before the keys are handed over, in pesewas. A fee with a range counts at its least. */
export function closingCosts(price: number, deposit: number, bands: readonly FeeBand[]) {
  const bases = { price, loan: price - deposit };
  const fees = feeKinds.flatMap(({ kind, label, base }) => {
    const [band] = bands
      .filter((each) => each.kind === kind && bases[base] > each.applies_above)
      .sort((one, other) => other.applies_above - one.applies_above);
    if (!band) return [];
    const share = (percent: number) => Math.round((bases[base] * percent) / 100);
    const most = share(band.highest_percent ?? band.percent);
    return [{ label, base, band, amount: share(band.percent), most }];
  });
  const withFees = (part: 'amount' | 'most') => fees.reduce((sum, fee) => sum + fee[part], deposit);
  return { fees, total: withFees('amount'), most: withFees('most') };
}
