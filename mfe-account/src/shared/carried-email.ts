import { useLocation } from 'react-router-dom';
import * as z from 'zod/mini';

const carriedEmail = z.object({ email: z.string(), justRegistered: z.optional(z.boolean()) });

/** An address that one page hands to the next. It travels in history state, to stay out of the URL. */
export type CarriedEmail = z.infer<typeof carriedEmail>;

export function useCarriedEmail(): CarriedEmail {
  return carriedEmail.safeParse(useLocation().state).data ?? { email: '' };
}
