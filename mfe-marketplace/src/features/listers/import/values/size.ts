import { CellError, findName, onlyName, quoted, withoutName } from './cell-context';
import type { CellContext } from './cell-context';
import { figure, readFigure, within } from './number';
import { plain } from './text';

const feetInAMetre = 1 / 0.3048;

export const squareFeetIn = {
  sqft: 1,
  sqm: feetInAMetre ** 2,
  acres: 43_560,
  hectares: 10_000 * feetInAMetre ** 2,
};

type AreaUnit = keyof typeof squareFeetIn;

const square = String.raw`(?:sq(?:uare|r)?[. _]*)`;
const unitSources: Record<AreaUnit, string> = {
  sqft: String.raw`${square}(?:ft|feet|foot)\.?|ft ?2|sf`,
  sqm: String.raw`${square}(?:m|mtrs?|met(?:er|re)s?)\.?|m ?2`,
  acres: 'acres?',
  hectares: 'hectares?|ha',
};
const unitsBetween = (before: string, after: string) =>
  Object.fromEntries(
    Object.entries(unitSources).map(([unit, source]) => [
      unit,
      new RegExp(`${before}(?:${source})${after}`),
    ]),
  ) as Record<AreaUnit, RegExp>;
const wholeUnits = unitsBetween('^', '$');
export const unitWords = unitsBetween('(?<![a-z])', '(?![a-z])');

export const areaUnitIn = (text: string) => onlyName(unitWords, text);

const sideUnits = { m: /\b(?:m|met(?:er|re)s)\b/, ft: /\b(?:ft|feet)\b/ };

export const withoutSizeUnit = (heading: string) =>
  withoutName(sideUnits, withoutName(unitWords, heading)).replace(/\bplots\b/, '');

interface Sides {
  width: number;
  length: number;
  said?: string;
}

/** A number of plots, which have no fixed size. */
interface Plots {
  said: string;
}

interface Area {
  amount: number;
  unit?: AreaUnit;
}

const lengthUnit = String.raw`(?:${square}?(ft\.?|feet|['’′]|m|met(?:er|re)s?)2?)?`;
const sides = new RegExp(
  String.raw`^(${figure}) ?${lengthUnit} ?(?:[x×*/]|by) ?(${figure}) ?${lengthUnit}(?: plot)?$`,
);
const plots =
  /\b(half|1[/⁄]2|quarter|one|two|three|four|five|six|ten|\d{1,3}(?:\.\d+)?)(?: of)?(?: an?)?[ -]?plots?\b/i;

/** A plot's size in a phrase such as "Half plot at Oyibi" or "Land, 70x100". */
export function sizeIn(text: string) {
  const [found] =
    /\b\d{2,4} ?(?:ft|m|['’])? ?(?:[x×*]|by) ?\d{2,4} ?(?:ft|feet|m)?(?!\w)/i.exec(text) ??
    /(?<![\d.,/])\d{1,4}(?:\.\d{1,2})? ?(?:acre|hectare)s?\b/i.exec(text) ??
    plots.exec(text.replace(/\bcomm\w*\.? \d+/gi, '')) ??
    [];
  const count = plots.exec(text)?.[0];
  // Beside a number of plots, sides may be those of each.
  return count && !/^(?:1|one|half) /i.test(count) && !/acre|hectare/i.test(found ?? '')
    ? count
    : found?.trim();
}

const area = new RegExp(`^(${figure}) ?(.*)$`);

/** In feet, which is how plots are measured, unless the cell or its heading says metres. */
function readSides(text: string, { heading, decimalMark }: CellContext): Sides | undefined {
  const [, width = '', widthUnit, length = '', endUnit] = sides.exec(plain(text)) ?? [];
  // "1/2" is a half, and no pair of sides.
  if (/^\d\/\d$/.test(text)) return undefined;
  if (width && !widthUnit && !endUnit && areaUnitIn(heading) === 'sqm') {
    throw new CellError(
      `${quoted(text)} could be feet or metres. Write it like 70x100 ft or 20x30 m.`,
    );
  }
  const headingUnit: string = onlyName(sideUnits, heading) ?? 'ft';

  function inFeet(digits: string, unit = headingUnit) {
    const value = readFigure(digits, decimalMark);
    if (value === undefined) return undefined;
    const feet = Math.round(unit.startsWith('m') ? value * feetInAMetre : value);
    return within(feet, 1, 40_000, text, 'feet a side');
  }

  const first = inFeet(width, widthUnit ?? endUnit);
  const second = inFeet(length, endUnit ?? widthUnit);
  return first && second ? { width: first, length: second } : undefined;
}

/** An area or a plot's sides. An area of 0 is how exports say that it is unknown. */
export function readSize(text: string, context: CellContext): Area | Sides | Plots | undefined {
  const [said] =
    plots.exec(
      plain(/\bplots\b/.test(context.heading) && /^[\d.]+$/.test(text) ? `${text} plots` : text),
    ) ?? [];
  const plot = readSides(text, context);
  if (plot) return plot;
  if (said) {
    const rest = plain(text)
      .replace(said, '')
      .replace(/^[\s(,:-]+|(?:of land|\))?\s*$/g, '');
    const ownSides = /^(?:1|one|half) /.test(said) ? readSides(rest, context) : undefined;
    if (rest && !ownSides && rest !== text) context.warn(`Only ${quoted(said)} is kept.`);
    return { ...ownSides, said: said.charAt(0).toUpperCase() + said.slice(1) };
  }

  const [, digits = '', unitText = ''] =
    area.exec(plain(text).replace(/^(?:about|approx\w*\.?|~) ?/, '')) ?? [];
  const unit = unitText ? findName(wholeUnits, unitText) : areaUnitIn(context.heading);
  const amount = readFigure(digits, context.decimalMark);
  if (amount === undefined || (unitText && !unit)) {
    throw new CellError(
      `${quoted(text)} is not a size. Write it like 290 sqm, 3,000 sqft or 100x70.`,
    );
  }
  return amount === 0 ? undefined : { amount, unit };
}
