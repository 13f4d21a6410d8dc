import type { SeededBackend } from '../backend';
import { sampleAbout } from './about';
import { sampleLenders } from './lenders';
import { sampleMessages } from './messages';
import { samplePriceHistory } from './price-history';
import { sampleReviews } from './reviews';
import { sampleSales } from './sales';
import { sampleTours } from './tours';

/** One transaction with its milestone, so that an interrupted run adds nothing twice. */
export async function addExtras(backend: SeededBackend) {
  const extras = [
    samplePriceHistory,
    sampleReviews,
    sampleTours,
    sampleMessages,
    sampleAbout,
    sampleLenders,
    sampleSales,
  ];
  const scripts = await Promise.all(extras.map(async (extra) => extra(backend)));
  const milestone = `insert into private.milestones (name) values ('sample extras added')`;
  await backend.database.execute([...scripts, milestone].join(';\n'));
}
