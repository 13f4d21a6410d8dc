/** Undefined for anything but a plain decimal. A comma could mean two things, so it is refused. */
export function decimalWithin(text: string, least: number, most: number) {
  const typed = text.trim().replace('−', '-');
  const value = Number(typed);
  return /^-?\d*\.?\d+$/.test(typed) && value >= least && value <= most ? value : undefined;
}
