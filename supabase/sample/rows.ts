import { readFile } from 'node:fs/promises';
import type { SeededBackend } from './backend';
import { sampleAccounts, sampleAgents, sampleOwners } from './catalogue/people';
import type { SampleListing } from './catalogue/types';
import { describeScene } from './illustrations';
import { photoPath, portraitObject, publicUrl, videoObject } from './media';

function listingRow({ pictures, videoVariant, ...listing }: SampleListing) {
  return {
    ...listing,
    photos: pictures.map((picture, index) => ({
      card_path: photoPath(picture, 'card'),
      full_path: photoPath(picture, 'full'),
      alt: describeScene(picture.scene),
      sort_order: index,
    })),
    videoUrl: videoVariant === null ? null : publicUrl(videoObject(videoVariant)),
  };
}

/** One transaction, so the catalogue and the mark that it is there arrive together or not at all. */
export async function insertRows(backend: SeededBackend, listings: SampleListing[]) {
  const samples = JSON.stringify({
    accounts: sampleAccounts,
    owners: sampleOwners,
    agents: sampleAgents.map((agent, index) => ({
      ...agent,
      image_url: publicUrl(portraitObject(index)),
    })),
    listings: listings.map(listingRow),
  });
  const script = await readFile(new URL('rows.sql', import.meta.url), 'utf8');

  // A script takes no parameters.
  await backend.database.execute(`
    create temporary table samples on commit drop
    as select '${samples.replaceAll("'", "''")}'::jsonb as content;
    ${script}
  `);
}
