import { createAccounts, reserveAddresses } from './accounts';
import { hasReached, type SeededBackend } from './backend';

export { sampleAccounts } from './catalogue/people';

interface SeedOptions {
  password: string;
  onProgress?: (message: string) => void;
}

// The imports are late, so that a start with nothing to seed never loads the image library.
async function seedCatalogue(backend: SeededBackend, { password, onProgress }: SeedOptions) {
  await reserveAddresses(backend);

  const { buildListings } = await import('./catalogue/listings');
  const { uploadMedia } = await import('./media');
  const { insertRows } = await import('./rows');
  const listings = buildListings();

  onProgress?.('Drawing the sample pictures');
  await uploadMedia(backend, listings);

  onProgress?.(`Adding ${listings.length} sample listings`);
  await createAccounts(backend, password);
  await insertRows(backend, listings);
}

/** Adds the sample accounts, agents and listings once. An interrupted run can be repeated. */
export async function seedSamples(backend: SeededBackend, options: SeedOptions) {
  if (!(await hasReached(backend, 'samples seeded'))) await seedCatalogue(backend, options);
  if (await hasReached(backend, 'sample extras added')) return;

  options.onProgress?.('Adding sample tours, reviews, price changes and messages');
  await (await import('./extras')).addExtras(backend);
}
