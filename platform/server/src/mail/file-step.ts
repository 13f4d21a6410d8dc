import { z } from 'zod';
import type { Step } from './repeat';
import { askAsService, serviceCalls, type ServiceAccess } from './service-calls';

const discardedFiles = z.array(z.object({ bucket: z.string(), path: z.string() }));
const removedFiles = z.array(z.unknown());

/** Removes some of the stored files that the database has discarded but cannot reach itself. */
export function fileStep(service: ServiceAccess): Step {
  const call = serviceCalls(service);
  return async () => {
    const files = discardedFiles.parse(await call('discarded_files'));
    const bucket = files[0]?.bucket;
    if (bucket === undefined) return 'idle';

    const prefixes = files.filter((file) => file.bucket === bucket).map(({ path }) => path);
    const address = `/storage/v1/object/${encodeURIComponent(bucket)}`;
    const removed = removedFiles.parse(
      await askAsService(service, 'DELETE', address, { prefixes }),
    );
    return removed.length > 0 ? 'worked' : 'idle';
  };
}
