import { z } from 'zod';
import type { Step } from './repeat';
import type { ServiceCall } from './service-calls';

const finishedJob = z.object({ name: z.string(), error: z.string().nullable() }).nullable();

/** Has the database run the next scheduled job that is due. */
export function jobStep(call: ServiceCall, log: (message: string) => void): Step {
  return async () => {
    const job = finishedJob.parse(await call('run_due_job'));
    if (job?.error) log(`The job ${job.name} failed: ${job.error}`);
    return job ? 'worked' : 'idle';
  };
}
