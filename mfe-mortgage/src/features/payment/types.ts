import type { Tables } from '@efie/supabase/types';

/** Money is in pesewas. */
export type Payment = Tables<'payments'>;
export type Method = NonNullable<Payment['method']>;
export type Outcome = Exclude<Payment['status'], 'refunded'>;
export type Network = NonNullable<Payment['network']>;

/** What is paid for: an application or a listing, by its id. */
export type Subject = Pick<Payment, 'purpose' | 'subject_id'>;

export interface Wallet {
  network: Network;
  /** E.164. */
  phone: string;
  number_moved: boolean;
}

export interface Charge {
  description: string;
  amount: number;
  isSimulated: boolean;
}

export type Quote =
  | ({ state: 'due' } & Charge)
  | { state: 'paid'; payment: Payment }
  | { state: 'refused'; reason: string };
