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
  withoutName(sideUnits, withoutName(unitWords, heading));

interface Sides {
  width: number;
  length: number;
}

interface Area {
  amount: number;
  unit?: AreaUnit;
}

const lengthUnit = String.raw`(ft\.?|feet|['’′]|m|met(?:er|re)s?)?`;
const sides = new RegExp(
  String.raw`^(${figure}) ?${lengthUnit} ?(?:[x×*]|by) ?(${figure}) ?${lengthUnit}(?: plot)?$`,
);
const area = new RegExp(`^(${figure}) ?(.*)$`);

/** In feet, which is how plots are measured, unless the cell or its heading says metres. */
function readSides(text: string, { heading, decimalMark }: CellContext): Sides | undefined {
  const [, width = '', widthUnit, length = '', endUnit] = sides.exec(plain(text)) ?? [];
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
export function readSize(text: string, context: CellContext): Area | Sides | undefined {
  const plot = readSides(text, context);
  if (plot) return plot;

  const [, digits = '', unitText = ''] = area.exec(plain(text)) ?? [];
  if (/^plots?$/.test(unitText) || (!unitText && /\bplots\b/.test(context.heading))) {
    throw new CellError('A plot has no fixed size. Give its sides, like 100x70, or its area.');
  }
  const unit = unitText ? findName(wholeUnits, unitText) : areaUnitIn(context.heading);
  const amount = readFigure(digits, context.decimalMark);
  if (amount === undefined || (unitText && !unit)) {
    throw new CellError(
      `${quoted(text)} is not a size. Write it like 290 sqm, 3,000 sqft or 100x70.`,
    );
  }
  return amount === 0 ? undefined : { amount, unit };
}
