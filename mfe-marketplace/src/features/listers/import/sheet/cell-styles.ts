import { builtInFormat } from './number-formats';
import { isOn, walkXml } from './walk-xml';

export interface CellStyle {
  format: string;
  isStruck: boolean;
}

/** What each cell style adds to the meaning of a cell. */
export async function readCellStyles(part: Uint8Array | undefined) {
  const formats = new Map<string | undefined, string | undefined>();
  const struckFonts = new Set<number>();
  const styles: CellStyle[] = [];
  let font = -1;
  let isInCellStyles = false;

  await walkXml(part, {
    open(name, { numFmtId, formatCode, fontId, val = '1' }) {
      if (name === 'numFmt') formats.set(numFmtId, formatCode);
      if (name === 'font') font += 1;
      if (name === 'strike' && isOn(val)) struckFonts.add(font);
      if (name === 'cellXfs') isInCellStyles = true;
      if (name === 'xf' && isInCellStyles) {
        styles.push({
          format: formats.get(numFmtId) ?? builtInFormat(Number(numFmtId)),
          isStruck: struckFonts.has(Number(fontId)),
        });
      }
    },
  });
  return styles;
}
