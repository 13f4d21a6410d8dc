import {
  addressOf,
  landingPages,
  openInTwoRoundTrips,
  scriptBudgetInBytes,
} from '../../support/first-content';
import {
  firstViewBudgetInBytes,
  isPhoto,
  totalBytes,
  weighFirstView,
} from '../../support/first-view';
import { filesAwaitedAfter, saveData } from '../../support/prefetch';
import { kilobytes, note, type Result } from '../result';
import type { Stage } from './stage';

export async function measureScript({ site, listingPath, onNewPhone }: Stage): Promise<Result[]> {
  const results = [];
  const late = [];
  for (const landingPage of landingPages) {
    const address = addressOf(landingPage, site.url, listingPath);
    try {
      const { scriptBytes, otherRemotesCode } = await onNewPhone((page) =>
        openInTwoRoundTrips(page, address, landingPage),
      );
      results.push({
        measure: `Script before content; to hydrate, ${landingPage.name}`,
        target: '0; ≤ 170 kB, no other remote',
        figure: `0; ${kilobytes(scriptBytes)}, ${otherRemotesCode.length} files of others`,
        holds: scriptBytes <= scriptBudgetInBytes && otherRemotesCode.length === 0,
      });
    } catch (error) {
      note(String(error));
      late.push(landingPage.name);
    }
  }
  const figure = late.length === 0 ? '1; 2 on each' : `More on ${late.join(', ')}`;
  const holds = late.length === 0;
  return [
    ...results,
    { measure: 'Round trips before content; hydration', target: '1; 2', figure, holds },
  ];
}

export async function measureWeight({ site, onNewPhone }: Stage): Promise<Result[]> {
  const { downloads } = await onNewPhone(
    (page) => weighFirstView(page, site.url, '/properties'),
    'allow',
  );
  for (const { path, bytes } of downloads.filter((each) => each.bytes > 10_000))
    note(`  ${kilobytes(bytes)} ${path}`);

  const scripts = downloads.filter(({ path }) => /\.js\b/.test(path));
  const photos = downloads.filter(isPhoto);
  return [
    {
      measure: 'Whole first view of the results',
      target: '≤ 500 kB',
      figure: `${kilobytes(totalBytes(downloads))}, of which script ${kilobytes(totalBytes(scripts))} and photos ${kilobytes(totalBytes(photos))}`,
      holds: photos.length > 0 && totalBytes(downloads) <= firstViewBudgetInBytes,
    },
  ];
}

export async function measurePrefetch({ site, onNewPhone }: Stage): Promise<Result[]> {
  const hover = await onNewPhone((page) => filesAwaitedAfter('hover', page, site));
  const touch = await onNewPhone((page) => filesAwaitedAfter('touch', page, site));
  const saving = await onNewPhone(async (page) => {
    await saveData(page);
    return filesAwaitedAfter('touch', page, site);
  });
  const fetchedAhead = saving.needed.length - saving.awaited.length;
  return [
    {
      measure: "Another remote's page after hover; touch",
      target: 'No wait for code',
      figure: `${hover.awaited.length}; ${touch.awaited.length} of ${hover.needed.length} files left to ask for`,
      holds: hover.awaited.length + touch.awaited.length === 0,
    },
    {
      measure: 'The same under Save-Data',
      target: 'No prefetch',
      figure: `${fetchedAhead} files fetched ahead`,
      holds: fetchedAhead === 0,
    },
  ];
}
