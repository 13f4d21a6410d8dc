const leadingCurrency = /^(?:gh ?[₵¢]|gh[sc]\.?|[₵¢]) ?/;
const trailingCurrency = / ?(?:gh[₵¢sc]|(?:ghana )?cedis?)$/;
// Thousands come in threes, with the same separator throughout.
const amount = /^(\d+|[1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+))(?:\.(\d+))? ?([a-z]*)$/;

const zerosByUnit = new Map([
  ['', 0],
  ['k', 3],
  ['thousand', 3],
  ['m', 6],
  ['mil', 6],
  ['million', 6],
  ['bn', 9],
  ['billion', 9],
]);

/** Keeps every amount exact as a number of pesewas. */
const limit = 1e13;

/** Reads an amount as people write it ("GH₵ 1.2m", "350k") into cedis. It never guesses. */
export function parseCedis(text: string): number | undefined {
  const bare = text
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(leadingCurrency, '')
    .replace(trailingCurrency, '');
  const [, whole, fraction = '', unit = ''] = amount.exec(bare) ?? [];
  const zeros = zerosByUnit.get(unit);
  if (whole === undefined || zeros === undefined) return undefined;
  // Finer than a pesewa: "1.200" is more likely twelve hundred with a full stop for a comma.
  if (fraction.length > zeros + 2) return undefined;
  const cedis = Number(`${whole.replace(/\D/g, '')}.${fraction}e${zeros}`);
  return cedis < limit ? cedis : undefined;
}
