import { writeCsv } from '@efie/shared-ui/csv';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { fileOf, planOf } from '../../../../testing/import-files';
import { openFile } from '../columns/open-file';
import { formattedNumber } from './number-formats';
import { readFile } from './read-file';
import { isFilled, mostBytes, SheetError } from './sheet';
import { writeWorkbook } from './write-workbook';

fc.configureGlobal({ seed: 20_220_630, numRuns: 100 });

const clean = [
  'Ref,Title,Deal,Location,Bedrooms,Price,Latitude,Longitude',
  'A1,"Café, with a «view»",For Sale,Osu,3,¢850500.5,5.561,-0.1821',
  'A2,House,For Sale,East Legon,4,1200,5.639,-0.1625',
  '',
].join('\n');
const european = [
  'Ref;Title;Deal;Location;Bedrooms;Price;Latitude;Longitude',
  'A1;Café, with a «view»;For Sale;Osu;3;¢850.500,50;5,561;-0,1821',
  'A2;House;For Sale;East Legon;4;1.200;5,639;-0,1625',
].join('\r\n');
const separatedBy = (separator) => clean.replace(/,(?! )/g, separator);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const listingsOf = async (content) =>
  (await planOf(content)).rows.flatMap((row) => row.listing ?? []);

test.each([
  ['semicolons and decimal commas', european],
  ['tabs', separatedBy('\t')],
  ['spaces after commas', separatedBy(', ')],
  ['a separator line', `sep=|\n${separatedBy('|')}`],
  ['a byte order mark', `\ufeff${clean}`],
  ['UTF-16', utf16(`\ufeff${separatedBy('\t')}`)],
  ['UTF-16, big end first', utf16(`\ufeff${clean}`).swap16()],
  ['Windows-1252', Buffer.from(clean, 'latin1')],
  ['old Mac line ends', clean.replaceAll('\n', '\r')],
  ['title rows', `Our stock; March\nPrepared by,Ama\n\n${clean}`],
  ['blank rows', clean.replaceAll('\n', '\n,,,\n \n')],
  [
    'other headings',
    clean.replace(
      /.*/,
      ' REF. NO ,property_title,listingType,AREA,No. of Beds,PRICE (GH₵),lat,lng',
    ),
  ],
  ['a row of units', clean.replace('\n', '\n,,,,,GHS,(degrees),(degrees)\n')],
  ['a total and repeated headings', `${clean}${clean.split('\n')[0]}\nTOTAL,,,,7,851700.5\n`],
])('a file with %s gives the same listings', async (_name, content) => {
  const expected = await listingsOf(clean);
  expect(expected.map(({ columns }) => columns.price)).toEqual([85_050_050, 120_000]);
  expect(await listingsOf(content)).toEqual(expected);
});

const bytesOf = (text) => Uint8Array.from(Buffer.from(text));
const zipOf = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, bytesOf(text)])));
const rowsOf = (count) => `Title,Price\n${'House,100\n'.repeat(count)}`;

test.each([
  ['nothing', '\n,,\n', /is empty/],
  ['only headings', 'Title,Price\n', /no listings under them/],
  ['an open quotation', 'Title,Price\n"Nice house,100\nFlat,200', /Row 2 has a quotation mark/],
  ['UTF-16 without its mark', utf16(clean), /not a spreadsheet/],
  ['a PDF', '%PDF-1.7', /not a spreadsheet/],
  ['an old workbook', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), /old .xls/],
  ['another zip', zipOf({ 'word/document.xml': '<a/>' }), /not a spreadsheet/],
  ['half a workbook', writeWorkbook([['Title']]).slice(0, 400), /not a spreadsheet/],
  ['20,001 rows', rowsOf(20_001), /more than 20,000 rows/],
  ['201 columns', 'a,'.repeat(201), /more than 200 columns/],
])('a file of %s is refused', async (_name, content, message) => {
  await expect(openFile(fileOf(content))).rejects.toThrow(message);
});

test('20,000 rows are taken', async () => {
  expect((await openFile(fileOf(rowsOf(20_000)))).table.rows).toHaveLength(20_000);
});

test('over 20 MB is refused before it is read or unpacked', async () => {
  await expect(readFile({ size: mostBytes + 1 })).rejects.toThrow(/larger than 20 MB/);

  const large = zipSync({ 'xl/workbook.xml': new Uint8Array(mostBytes + 1) }, { level: 1 });
  await expect(readFile(fileOf(large))).rejects.toThrow(/unpacks to more than 20 MB/);
});

test('a workbook that understates its size is not unpacked beyond it', async () => {
  const workbook = Buffer.from(writeWorkbook([['Title']]));
  const unpackedSizeAt = workbook.lastIndexOf('PK\x01\x02') + 24;
  workbook.writeUInt32LE(300, unpackedSizeAt);
  await expect(readFile(fileOf(workbook))).rejects.toThrow(/not a spreadsheet/);
});

test('a workbook gives its sheet of listings, with text and numbers as they are shown', async () => {
  const link = (id, type, target) =>
    `<Relationship Id="${id}" Type="x/${type}" Target="${target}"/>`;
  const text = (index) => `<c t="s"><v>${index}</v></c>`;
  const workbook = zipOf({
    'xl/workbook.xml': `<workbook><sheet name="Cover" r:id="a"/><sheet name="Old" state="hidden" r:id="b"/><sheet name="Stock" r:id="b"/></workbook>`,
    'xl/_rels/workbook.xml.rels': `<r>${link('a', 'worksheet', 'a.xml')}${link('b', 'worksheet', '/xl/b.xml')}${link('c', 'sharedStrings', 's.xml')}${link('d', 'styles', 'styles.xml')}</r>`,
    'xl/s.xml': `<sst><si><t>Title</t></si><si><t>Price</t></si><si><r><t>Bed &amp; </t></r><r><t>bath &#127968;</t></r></si></sst>`,
    'xl/styles.xml': `<s><numFmt numFmtId="164" formatCode="[$$-409]#,##0"/><cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></s>`,
    'xl/a.xml': `<w><row>${text(2)}</row></w>`,
    'xl/b.xml': `<w><row r="3">${text(0)}${text(1)}</row><row>${text(2)}<c s="1"><f>1+1</f><v>160000</v></c></row><row r="900000"><c r="B900000"><v>5</v></c><c r="XFD900000" s="1"/></row></w>`,
  });

  const { sheets, sheet, table } = await openFile(fileOf(workbook));
  expect(sheet.name).toBe('Stock');
  expect(sheets.at(-1)).toEqual({ name: 'Old', rows: [], isHidden: true });
  expect(table.rows).toEqual([
    { number: 4, cells: ['Bed & bath 🏠', '$160000'] },
    { number: 900_000, cells: ['', 5] },
  ]);
});

describe('a workbook’s layout', () => {
  function workbookOf(rows, edit) {
    const parts = unzipSync(writeWorkbook(rows));
    const sheet = 'xl/worksheets/sheet1.xml';
    const links = 'xl/_rels/workbook.xml.rels';
    const textOf = (name) => Buffer.from(parts[name]).toString();
    return zipOf({
      'xl/workbook.xml': textOf('xl/workbook.xml'),
      [links]: textOf(links).replace('/>', '/><Relationship Type="x/styles" Target="s.xml"/>'),
      'xl/s.xml': `<s><font/><font><strike/></font><cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs></s>`,
      [sheet]: edit(textOf(sheet)),
    });
  }
  const stock = [
    ['Title', 'Price', 'Currency'],
    ['House for sale', 90_000, 'USD'],
    ['Flat for sale', 80_000, ''],
    ['Villa for sale', 70_000, 'GHS'],
  ];
  const rates = { USD: '10' };
  const pricesOf = ({ rows }) => rows.map(({ listing, note }) => listing?.columns.price ?? note);

  test('a merged cell holds for all its rows, even from a hidden one', async () => {
    const workbook = workbookOf(stock, (xml) =>
      xml
        .replace('<row r="2"', '$& hidden="1"')
        .replace('</sheetData>', '$&<mergeCell ref="C2:C3"/>'),
    );
    expect(pricesOf(await planOf(workbook, { rates }))).toEqual([
      'Hidden in the workbook',
      80_000_000,
      7_000_000,
    ]);
  });

  test('a row that is struck through is left out', async () => {
    const workbook = workbookOf(stock, (xml) => xml.replace(/<c r="[AB]3"/g, '$& s="1"'));
    expect(pricesOf(await planOf(workbook, { rates }))[1]).toBe('Struck through in the workbook');
  });

  test('a hidden column is neither used nor dropped unasked', async () => {
    const workbook = workbookOf(stock, (xml) =>
      xml.replace('<sheetData>', '<col min="3" max="3" hidden="1"/>$&'),
    );
    const asked = await planOf(workbook, { rates });
    expect(asked.rows.map(({ outcome }) => outcome)).toEqual(Array(3).fill('refused'));

    const [used, dropped] = asked.questions[0].options.map(({ value, mapping }) =>
      planOf(workbook, {
        rates,
        mapping,
        answers: { [asked.questions[0].key]: value, 'blank currency': 'cedis' },
      }),
    );
    expect([pricesOf(await used)[0], pricesOf(await dropped)[0]]).toEqual([90_000_000, 9_000_000]);
  });
});

test.each([
  [0.1 + 0.2, 'General', 0.3],
  [1500, '#,##0.00_);[Red](#,##0.00)', 1500],
  [1500, '[$-409]#,##0', 1500],
  [1500, '_("$"* #,##0.00_)', '$1500'],
  [1500, '[$GH₵-468]#,##0', 'GH₵1500'],
  [1500, '#,##0\\ [$€-407]', '1500 €'],
  [290, '0 "sqm"', '290 sqm'],
  [1_500_000, '0.0,,"m"', 1_500_000],
  [0.1, '0%', '10%'],
  [7, '000', '007'],
  [45_355, 'd-mmm', '2024-03-04'],
])('%s in the format %s is %s', (value, format, cell) => {
  expect(formattedNumber(value, format)).toBe(cell);
});

const awkward = fc.constantFrom(...`=+-@'",;|\t\n <&_ɛ₵aA1`, '🏠', '_x0041_');
const cell = fc.string({ unit: awkward }).filter(isFilled);
const grid = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 5 });

test.each([
  ['CSV', writeCsv],
  ['Excel', writeWorkbook],
])('any text comes back from %s as it was written', async (_name, write) => {
  await fc.assert(
    fc.asyncProperty(grid, async (rows) => {
      const written = [['Title', 'Description'], ...rows];
      const [sheet] = await readFile(fileOf(write(written)));
      expect(sheet.rows.map(({ cells }) => cells)).toEqual(written);
    }),
  );
});

test('no written cell can run as a formula, and a negative number stays a number', () => {
  const rows = [['=1+1', '+A1', '-A1', '@SUM(A1)', '\t=1', -0.16]];
  expect(new TextDecoder().decode(writeCsv(rows))).toBe(
    `"'=1+1","'+A1","'-A1","'@SUM(A1)","'\t=1",-0.16\r\n`,
  );
  const xml = Buffer.from(unzipSync(writeWorkbook(rows))['xl/worksheets/sheet1.xml']).toString();
  expect(xml.match(/t="inlineStr"/g)).toHaveLength(5);
  expect(xml).not.toContain('<f>');
});

test('any bytes give a table or a message', async () => {
  const workbook = writeWorkbook([
    ['Title', 'Price'],
    ['House', 5],
  ]);
  const damaged = fc
    .tuple(fc.nat(workbook.length - 1), fc.nat(255))
    .map(([index, byte]) => workbook.with(index, byte));
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.uint8Array(), fc.string({ unit: awkward }), damaged),
      async (content) => {
        const result = await planOf(content).catch((error) => error);
        expect(result instanceof SheetError || Array.isArray(result.rows)).toBe(true);
      },
    ),
    { numRuns: 300 },
  );
});
