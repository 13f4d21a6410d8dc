import { parsePhone } from '@efie/shared-ui/phone';
import type { Network, Wallet } from './types';

/** `private.require_wallet` holds the same table. */
export const prefixes: Record<Network, string[]> = {
  MTN: ['024', '025', '053', '054', '055', '059'],
  Telecel: ['020', '050'],
  AirtelTigo: ['026', '027', '056', '057'],
};

export interface WalletFields {
  network?: Network;
  number: string;
  hasMoved: boolean;
}

/** A `mismatch` is a Ghanaian mobile number that began on another network. */
export type WalletFault = 'no-network' | 'no-number' | 'not-mobile' | 'mismatch';

export function readWallet(fields: WalletFields): { wallet?: Wallet; fault?: WalletFault } {
  const { network, number, hasMoved } = fields;
  if (!network) return { fault: 'no-network' };
  if (!number.trim()) return { fault: 'no-number' };

  const phone = parsePhone(number);
  if (!phone || !/^\+233[25]/.test(phone)) return { fault: 'not-mobile' };

  const matches = prefixes[network].includes(`0${phone.slice(4, 6)}`);
  if (!matches && !hasMoved) return { fault: 'mismatch' };
  return { wallet: { network, phone, number_moved: !matches } };
}
