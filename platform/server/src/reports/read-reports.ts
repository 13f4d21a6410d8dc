import { errorKinds, mostReports, type Descriptor, type Report } from '@efie/contract/core';
import { appName, releaseId } from '@efie/release';
import { z } from 'zod';
import type { DescriptorOf } from '../live/descriptor-reader';
import type { Occurrence } from './tallies';

export const reportsSchema = z
  .array(
    z.object({
      app: appName,
      release: releaseId,
      kind: z.enum(['load', ...errorKinds]),
      name: z.string().optional(),
      file: z.string().optional(),
      position: z.string().optional(),
    }),
  )
  .max(mostReports);

const builtInError = /^(Type|Range|Reference|Syntax|URI|Aggregate|ChunkLoad|Security|Abort)Error$/;

/** Anyone can send a report, so only words that the platform or the release chose are kept. */
function detailOf({ kind, name = '', file = '', position = '' }: Report, { files }: Descriptor) {
  if (kind === 'load') return '';
  const suffix = /^\d{1,5}:\d{1,7}$/.test(position) ? `:${position}` : '';
  const place = Object.hasOwn(files, file) && file + suffix;
  return [builtInError.test(name) && name, place].filter(Boolean).join(' in ');
}

/** Leaves out repeats, and whatever names a release that was never published. */
export async function occurrencesIn(reports: Report[], descriptorOf: DescriptorOf) {
  const found = new Map<string, Occurrence>();
  for (const report of reports) {
    const { app, release, kind } = report;
    const descriptor = await descriptorOf({ app, release });
    const occurrence = descriptor && { app, release, kind, detail: detailOf(report, descriptor) };
    if (occurrence) found.set(JSON.stringify(occurrence), occurrence);
  }
  return [...found.values()];
}
