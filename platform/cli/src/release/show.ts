import type {
  AppOverview,
  Fault,
  HistoryEntry,
  LiveApp,
  Outcome,
  Overview,
  Pruned,
  PublishedRelease,
  Verdict,
} from '@efie/release';

const kilobytes = (bytes: number) => `${Math.ceil(bytes / 1000)} kB`;
const moment = (iso: string) => `${iso.slice(0, 10)} ${iso.slice(11, 16)}`;
const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
const faultLine = ({ rule, message }: Fault) => `  [${rule}] ${message}`;
const passesSoFar = '  The gate passes it, before rendering. `efie release check` renders it too.';

/** Pads each column but the last. */
function aligned(rows: string[][]) {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_cell, column) => widthOf(column)) ?? [];
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

function standing(app: string, { current, canary, disabled }: LiveApp) {
  const share = canary ? `, with ${canary.release} for ${canary.percent}% of visitors` : '';
  return `${app} is ${disabled ? 'switched off, and set to' : 'live on'} ${current}${share}.`;
}

export const published = ({ app, release, isNew, bytes }: PublishedRelease & { isNew: boolean }) =>
  [
    isNew
      ? `Published ${app} ${release} (${kilobytes(bytes)}).`
      : `${app} ${release} was published already, and keeps its notes.`,
    `To make it live: efie release promote ${app} ${release}`,
  ].join('\n');

export const outcome = ({ changed, app, live }: Outcome) =>
  `${changed ? 'Done.' : 'Nothing to change.'} ${standing(app, live)}`;

export const verdict = ({ app, release, passed, faults }: Verdict) =>
  [
    `The gate ${passed ? 'passes' : 'refuses'} ${app} ${release}${passed ? '.' : ':'}`,
    ...faults.map(faultLine),
  ].join('\n');

function roleOf(release: string, live: LiveApp | null) {
  if (release === live?.current) return live.disabled ? 'off' : 'live';
  if (release === live?.canary?.release) return `canary ${live.canary.percent}%`;
  if (release === live?.previous) return 'previous';
  return live?.rolledBack.includes(release) ? 'rolled back' : '';
}

function appOverview({ app, live, releases }: AppOverview) {
  const [heading, ...rows] = aligned([
    ['Release', 'State', 'Published (UTC)', 'By', 'Size', 'Notes'],
    ...releases.map(({ release, publishedAt, publishedBy, bytes, notes }) => [
      release,
      roleOf(release, live),
      moment(publishedAt),
      publishedBy,
      kilobytes(bytes),
      notes.replace(/\s+/g, ' '),
    ]),
  ]);
  const lines = rows.flatMap((row, index) => {
    const faults = releases[index]?.faults;
    return [row, ...(faults?.length === 0 ? [passesSoFar] : (faults ?? []).map(faultLine))];
  });
  const title = live ? standing(app, live) : `${app} is not live.`;
  return [title, heading, ...lines].join('\n  ');
}

export const overview = ({ apps }: Overview) =>
  apps.map(appOverview).join('\n\n') || 'Nothing has been published.';

function deed({ action, app, release, from, percent, removed = [] }: HistoryEntry) {
  const replacing = from ? ` from ${from}` : '';
  return {
    promote: `promoted ${app}${replacing} to ${release}`,
    canary: `gave ${app} ${release} to ${percent}% of visitors`,
    'end-canary': `withdrew the canary ${app} ${release}`,
    rollback: `rolled ${app} back${replacing} to ${release}`,
    disable: `switched ${app} off`,
    enable: `switched ${app} on`,
    prune: `pruned ${counted(removed.length, 'release')}`,
  }[action];
}

export function history(entries: HistoryEntry[]) {
  if (entries.length === 0) return 'No changes.';
  return aligned([
    ['Revision', 'When (UTC)', 'Who', 'What'],
    ...entries.map((entry) => [String(entry.revision), moment(entry.at), entry.by, deed(entry)]),
  ]).join('\n');
}

export const pruned = ({ removed, abandoned }: Pruned, dryRun = false) =>
  [
    removed.length > 0
      ? `${dryRun ? 'Would delete' : 'Deleted'} ${counted(removed.length, 'release')}:`
      : 'No release is old enough to delete.',
    ...removed.map(({ app, release }) => `  ${app} ${release}`),
    ...(abandoned > 0 ? [`Cleared ${counted(abandoned, 'unfinished write')}.`] : []),
  ].join('\n');
