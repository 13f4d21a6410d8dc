import { strToU8, zipSync } from 'fflate';
import { columnLetters, type Cell } from './sheet';

const schemas = 'http://schemas.openxmlformats.org';
const main = `xmlns="${schemas}/spreadsheetml/2006/main"`;
const relationships = `${schemas}/officeDocument/2006/relationships`;
const typePrefix = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

export const workbookType = `${typePrefix}.sheet`;

const linkTo = (type: string, target: string) =>
  `<Relationships xmlns="${schemas}/package/2006/relationships"><Relationship Id="rId1" Type="${relationships}/${type}" Target="${target}"/></Relationships>`;

const fixedParts = {
  '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Override PartName="/xl/workbook.xml" ContentType="${typePrefix}.sheet.main+xml"/><Override PartName="/xl/worksheets/sheet1.xml" ContentType="${typePrefix}.worksheet+xml"/></Types>`,
  '_rels/.rels': linkTo('officeDocument', 'xl/workbook.xml'),
  'xl/workbook.xml': `<workbook ${main} xmlns:r="${relationships}"><sheets><sheet name="Listings" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  'xl/_rels/workbook.xml.rels': linkTo('worksheet', 'worksheets/sheet1.xml'),
};

function escaped(text: string) {
  return text
    .replace(/_(?=x[\da-f]{4}_)|[^\P{Cc}\n\t]|[\ufffe\uffff]/giu, (character) => {
      return `_x${character.charCodeAt(0).toString(16).padStart(4, '0')}_`;
    })
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

// Text goes in as a string, which a spreadsheet never takes for a formula.
function cellXml(cell: Cell, address: string) {
  if (cell === '') return '';
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  const space = /^\s|\s$|\n/.test(cell) ? ' xml:space="preserve"' : '';
  return `<c r="${address}" t="inlineStr"><is><t${space}>${escaped(cell)}</t></is></c>`;
}

/** One sheet, whose first row stays in view. */
export function writeWorkbook(rows: Cell[][]) {
  const rowsXml = rows.map((cells, index) => {
    const cellsXml = cells.map((cell, column) =>
      cellXml(cell, columnLetters(column) + (index + 1)),
    );
    return `<row r="${index + 1}">${cellsXml.join('')}</row>`;
  });
  const parts = {
    ...fixedParts,
    'xl/worksheets/sheet1.xml': `<worksheet ${main}><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><sheetFormatPr defaultColWidth="20" defaultRowHeight="15"/><sheetData>${rowsXml.join('')}</sheetData></worksheet>`,
  };
  const files = Object.entries(parts).map(
    ([name, xml]) => [name, strToU8(`<?xml version="1.0" encoding="UTF-8"?>\n${xml}`)] as const,
  );
  return zipSync(Object.fromEntries(files), { level: 3 });
}
