import { bandFor, feeKinds, shareOf, type FeeBand } from '../../shared/fees';

/** What is due before the keys are handed over, in pesewas. A fee with a range counts at its least. */
export function closingCosts(price: number, deposit: number, bands: readonly FeeBand[]) {
  const bases = { price, loan: price - deposit };
  const fees = feeKinds.flatMap(({ kind, label, base }) => {
    const band = bandFor(bands, kind, bases[base]);
    if (!band) return [];
    const share = (percent: number) => shareOf(bases[base], percent);
    const most = share(band.highest_percent ?? band.percent);
    return [{ label, base, band, amount: share(band.percent), most }];
  });
  const withFees = (part: 'amount' | 'most') => fees.reduce((sum, fee) => sum + fee[part], deposit);
  return { fees, total: withFees('amount'), most: withFees('most') };
}
