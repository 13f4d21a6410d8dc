import { CellError, quoted, type CellContext } from './cell-context';
import { plain } from './text';

const degrees = /^([-+(])?(\d+(?:[.,]\d+)?(?:e[+-]?\d+)?) ?°? ?([-)nsew])?$/;

function coordinateWithin(least: number, most: number) {
  return (text: string, { heading }: CellContext): number => {
    const [, before = '', digits, after = ''] = degrees.exec(plain(text)) ?? [];
    if (!digits) throw new CellError(`${quoted(text)} is not in degrees, like 5.6037 or -0.187.`);
    const sign = before + after || (/\b(?:w|west)\b/.test(heading) ? 'w' : '');
    const value = Number(digits.replace(',', '.')) * (/[-(sw]/.test(sign) ? -1 : 1);
    if (value < least || value > most) throw new CellError(`${quoted(text)} is outside Ghana.`);
    // Seven decimals are a centimetre. Spreadsheets disagree about the digits beyond.
    return Number(value.toFixed(7)) || 0;
  };
}

export const readLatitude = coordinateWithin(4.5, 11.5);
export const readLongitude = coordinateWithin(-3.5, 1.5);
