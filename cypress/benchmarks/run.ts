// Measures the targets of docs/performance.md: npm run bench -- [row ...] [--photos FOLDER] [--runs N]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { measureMatching } from './matching/measure-matching';
import { measureOverload } from './load/measure-overload';
import { measureThroughput } from './load/measure-throughput';
import { measureImport } from './measure-import';
import { measureLiveUpdates } from './measure-live-updates';
import { measureStart } from './measure-start';
import { readOptions, type Row } from './options';
import { measureArrival } from './pages/measure-arrival';
import { measurePrefetch, measureScript, measureWeight } from './pages/measure-downloads';
import { measureLighthouse } from './pages/measure-lighthouse';
import { readPhotos } from './pages/photos';
import { startStage, type Stage } from './pages/stage';
import { measurePromotions } from './rendering/measure-promotions';
import { measureRendering } from './rendering/measure-rendering';
import { markdownTable, note, type Result } from './result';
import { measureMillion, measureSearch } from './search/measure-search';

const { rows, photoFolder, runs } = readOptions(process.argv.slice(2));
const loadBefore = loadavg()[0]?.toFixed(1);
const scratchFolder = mkdtempSync(join(tmpdir(), 'efie-bench-'));
process.on('exit', () => rmSync(scratchFolder, { recursive: true, force: true, maxRetries: 5 }));
process.on('SIGINT', () => process.exit(130));

const results: Result[] = [];
const remarks = [];

/** A row that cannot be measured says so in the table, and does not cost the others their run. */
async function measure(row: Row, work: () => Promise<Result[]>) {
  if (!rows.includes(row)) return;
  note(`Measuring ${row}`);
  try {
    results.push(...(await work()));
  } catch (error) {
    console.error(error);
    results.push({ measure: row, target: '', figure: 'Could not be measured', holds: false });
    process.exitCode = 1;
  }
}

const pageRows: [Row, (stage: Stage) => Promise<Result[]>][] = [
  ['script', measureScript],
  ['lighthouse', (stage) => measureLighthouse(stage, runs)],
  ['arrival', (stage) => measureArrival(stage, runs)],
  ['weight', measureWeight],
  ['prefetch', measurePrefetch],
];

if (pageRows.some(([row]) => rows.includes(row))) {
  const photos = await readPhotos(photoFolder);
  remarks.push(
    photoFolder
      ? `Listings had ${photos.length} real photos.`
      : "Listings had a generated picture of a photograph's weight; --photos takes a folder of real ones.",
  );
  const stage = await startStage(scratchFolder, photos);
  for (const [row, work] of pageRows) await measure(row, () => work(stage));
  await stage.stop();
}
await measure('render', () => measureRendering(scratchFolder));
await measure('promotions', () => measurePromotions(scratchFolder));
await measure('matching', () => measureMatching(scratchFolder, photoFolder));
await measure('search', measureSearch);
await measure('million', () => measureMillion(scratchFolder));
await measure('import', () => measureImport(scratchFolder));
await measure('throughput', () => measureThroughput(scratchFolder));
await measure('overload', () => measureOverload(scratchFolder));
await measure('live', () => measureLiveUpdates(scratchFolder));
await measure('start', () => measureStart(scratchFolder));

const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
remarks.push(`Machine: ${machine}, Node ${process.version}, load average ${loadBefore} before.`);
note('Done');
console.log(`\n${markdownTable(results)}\n\n${remarks.join(' ')}`);
