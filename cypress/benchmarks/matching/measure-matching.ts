import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { renderIllustration, scenes, variantCount } from '../../../supabase/sample/illustrations';
import { addPhoto } from '../../support/add-photo';
import { siteClient, type Site } from '../../support/site-client';
import { readPhotos } from '../pages/photos';
import { withSampleSite } from '../rendering/stage';
import type { Result } from '../result';
import { treatments } from './copies';

type Lister = Awaited<ReturnType<Site['confirmedUser']>>;

interface Advert {
  /** Adverts of one property have the same. */
  property: string;
  kind: 'House' | 'Apartment';
  photos: Buffer[];
  treatment?: string;
}

const inFours = <Item>(items: Item[]) =>
  Array.from({ length: items.length >> 2 }, (_none, index) =>
    items.slice(index * 4, index * 4 + 4),
  );

/** Each property's look-alikes are other drawings of the same scenes, and a flat behind the same front. */
async function makeAdverts(photoFolder?: string) {
  const variants = [...Array(variantCount).keys()];
  const drawn = await Promise.all(
    variants.flatMap((variant) =>
      scenes.map(async (scene) => (await renderIllustration(scene, variant)).card),
    ),
  );
  const real = photoFolder ? await readPhotos(photoFolder) : [];
  const sets = inFours([
    ...drawn,
    ...(await Promise.all(real.map((photo) => sharp(photo).resize(640).toBuffer()))),
  ]);

  const adverts: Advert[] = [];
  const all = Object.entries(treatments);
  for (const [index, own] of sets.entries()) {
    const isNeighbour = index % 4 === 3;
    const photos = isNeighbour ? [...(sets[index - 1] ?? []).slice(0, 2), ...own.slice(2)] : own;
    const original = {
      property: String(index),
      kind: index % 4 < 2 ? 'House' : 'Apartment',
      photos,
    } as const;
    adverts.push(original);
    for (const [treatment, treat] of [...all, ...all].slice(index % all.length).slice(0, 3)) {
      const copies = await Promise.all(
        photos.map((photo, turn) => treat(photo, index * 4 + turn + 1)),
      );
      adverts.push({ ...original, treatment, photos: copies });
    }
  }
  return adverts;
}

/** All have one place, size and price, so only their photos can tell them apart. */
async function publish(lister: Lister, { kind, photos }: Advert) {
  const { client } = lister;
  const { data: place } = await client
    .from('places')
    .select('id')
    .eq('slug', 'oyarifa')
    .single()
    .throwOnError();
  const columns = {
    title: `${kind} for sale`,
    subcategory: kind,
    bedrooms: 3,
    price: 90_000_000,
    place_id: place.id,
  };
  const { data } = await client
    .from('properties')
    .insert({ ...columns, status: 'Available' })
    .select('id')
    .single()
    .throwOnError();
  for (const photo of photos) await addPhoto(lister, data.id, await sharp(photo).webp().toBuffer());
  return data.id;
}

export const measureMatching = (scratchFolder: string, photoFolder?: string) =>
  withSampleSite(scratchFolder, async ({ url }): Promise<Result[]> => {
    const site = siteClient(url);
    const listers: Lister[] = [];
    while (listers.length < 11) listers.push(await site.confirmedUser({ role: 'landlord' }));
    const adverts = new Map<number, Advert>();
    for (const [index, advert] of (await makeAdverts(photoFolder)).entries()) {
      adverts.set(await publish(listers[index % listers.length] as Lister, advert), advert);
    }

    const visitor = await site.supabase();
    async function joinedPairs() {
      const pairs: [Advert, Advert | undefined][] = [];
      for (const [id, advert] of adverts) {
        const { data } = await visitor
          .rpc('listing_page', { listing_id: String(id) })
          .throwOnError();
        for (const other of (data as { data: { allOffers: { id: number }[] } }).data.allOffers) {
          if (other.id > id) pairs.push([advert, adverts.get(other.id)]);
        }
      }
      return pairs;
    }
    // The site hashes in the background, so this waits until nothing more changes.
    let pairs = await joinedPairs();
    for (let before = -1; before !== pairs.length;) {
      before = pairs.length;
      await sleep(10_000);
      pairs = await joinedPairs();
    }

    const right = pairs.filter(([one, other]) => one.property === other?.property);
    const wanted = (adverts.size / 4) * 6;
    const byTreatment = Object.keys(treatments).map((name) => {
      const found = right.filter(([one, other]) => !one.treatment && other?.treatment === name);
      return `${name} ${found.length}/${[...adverts.values()].filter(({ treatment }) => treatment === name).length}`;
    });
    return [
      {
        measure: `Matching ${adverts.size} adverts: precision`,
        target: '≥ 0.99',
        figure: `${(right.length / pairs.length).toFixed(3)}, of ${pairs.length} pairs`,
        holds: right.length >= pairs.length * 0.99,
      },
      {
        measure: 'The same: recall',
        target: '',
        figure: `${(right.length / wanted).toFixed(3)}; ${byTreatment.join(', ')}`,
      },
    ];
  });
