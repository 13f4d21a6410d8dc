import type { ConsoleApp, ConsoleRelease } from '@efie/contract/core';
import { formatNumber } from '@efie/shared-ui';

export const formatBytes = (bytes: number) =>
  bytes >= 999_500 ? `${(bytes / 1_000_000).toFixed(1)} MB` : `${Math.ceil(bytes / 1000)} kB`;

/** With its share of the loads, so that a canary can be set against the live release. */
export function formatErrors({ loads, errors }: NonNullable<ConsoleRelease['health']>) {
  if (errors === 0 || loads === 0) return formatNumber(errors);
  const share = Math.min((100 * errors) / loads, 100);
  return `${formatNumber(errors)} (${share < 0.1 ? 'under 0.1' : Number(share.toFixed(1))}%)`;
}

/** How many releases are newer than the live one, and have not been tried. */
export function countWaiting({ live, releases }: ConsoleApp) {
  const place = releases.findIndex(({ release }) => release === live?.current);
  const tried = [live?.canary?.release, live?.previous, ...(live?.rolledBack ?? [])];
  const newer = place < 0 ? releases : releases.slice(0, place);
  return newer.filter(({ release }) => !tried.includes(release)).length;
}
