import type { Tables } from '@efie/supabase/types';

export type Status = Tables<'mortgage_applications'>['status'];
export type Step = Tables<'mortgage_application_steps'> & { status: Status };

/** Money is in pesewas. */
export type Application = Tables<'mortgage_applications'> & { steps: Step[] };
