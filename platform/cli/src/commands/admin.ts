import { existsSync } from 'node:fs';
import { withService } from '../admin/with-service';
import { readSettings } from '../settings';
import { declineSamples } from '../start/sample-choice';

export function grant(address: string) {
  return withService(readSettings(process.env), async ({ ask }) => {
    const isNew = await ask<boolean>('POST', '/rest/v1/rpc/grant_admin', { address });
    console.log(`${address} is ${isNew ? 'now' : 'already'} an admin.`);
  });
}

interface Removal {
  /** How many rows, by table. */
  removed: Record<string, number>;
  keptAccounts: string[];
  hasAdmin: boolean;
  /** The paths that are still stored, by bucket. */
  files: Record<string, string[]>;
}

function report({ removed, keptAccounts, hasAdmin }: Removal) {
  const counts = Object.entries(removed)
    .map(([table, count]) => `  ${table.replaceAll('_', ' ')}: ${count}`)
    .sort();
  return [
    counts.length > 0 ? 'Removed the samples.' : 'There are no samples to remove.',
    ...counts,
    ...keptAccounts.map((email) => `Kept ${email}, which has real listings. Change its password.`),
    ...(hasAdmin ? [] : ['The site has no admin. Make one with: efie admin grant EMAIL']),
  ].join('\n');
}

export function removeSamples() {
  const settings = readSettings(process.env);
  return withService(settings, async ({ ask }) => {
    const removal = await ask<Removal>('POST', '/rest/v1/rpc/remove_samples', {});
    if (existsSync(settings.EFIE_DATA_DIR)) await declineSamples(settings.EFIE_DATA_DIR);
    for (const [bucket, prefixes] of Object.entries(removal.files)) {
      await ask('DELETE', `/storage/v1/object/${bucket}`, { prefixes });
    }
    console.log(report(removal));
  });
}
