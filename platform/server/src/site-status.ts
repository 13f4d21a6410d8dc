import { z } from 'zod';

/** The answer of `site_status`. */
export const siteStatus = z.object({
  outbox: z.array(
    z.object({
      channel: z.string(),
      waiting: z.number(),
      failing: z.number(),
      lastError: z.string().nullable(),
    }),
  ),
  failingJobs: z.array(z.string()),
  /** What would close each hole in the grants. */
  missingStatements: z.array(z.string()),
});
