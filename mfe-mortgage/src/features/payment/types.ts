// Money is in pesewas.

export type Method = 'mobile_money' | 'card' | 'bank_transfer';
export type Network = 'MTN' | 'Telecel' | 'AirtelTigo';

/** What is paid for: an application or a listing, by its id. */
export interface Subject {
  purpose: 'application_fee' | 'reservation';
  subject_id: number;
}

export interface Wallet {
  network: Network;
  /** E.164. */
  phone: string;
  number_moved: boolean;
}

/** A row of `payments`. */
export interface Payment extends Subject {
  reference: string;
  description: string;
  property_price: number;
  amount: number;
  method: Method;
  network: Network | null;
  phone_ending: string | null;
  created_at: string;
}

export interface Charge {
  description: string;
  amount: number;
}

export type Quote =
  | ({ state: 'due' } & Charge)
  | { state: 'paid'; payment: Payment }
  | { state: 'refused'; reason: string };
