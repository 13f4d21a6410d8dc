/** Commas between thousands. Every browser has en-US, whereas a cheap phone may lack en-GH. */
export function formatNumber(value: number, maximumDecimals = 2): string {
  // Loading the locale data blocks a slow phone for a tenth of a second, and few pages need it.
  if (Number.isSafeInteger(value)) return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
  return value
    .toLocaleString('en-US', { maximumFractionDigits: maximumDecimals })
    .replace(/^-0$/, '0');
}

/** The count and its noun: "1 bedroom", "1,200 properties". */
export function pluralise(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}
