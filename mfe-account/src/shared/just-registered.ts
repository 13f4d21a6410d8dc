import * as z from 'zod/mini';

/** What registration tells the login page. It travels in history state, to keep it out of the URL. */
export const justRegistered = z.object({ registeredEmail: z.string() });

export type JustRegistered = z.infer<typeof justRegistered>;
