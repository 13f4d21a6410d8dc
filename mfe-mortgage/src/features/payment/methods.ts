import type { Method, Payment } from './types';

export const methodNames: Record<Method, string> = {
  mobile_money: 'Mobile Money',
  card: 'Card Payment',
  bank_transfer: 'Bank Transfer',
};

export function describeMethod({ method, network, phone_ending }: Payment) {
  if (!method) return undefined;
  const name = methodNames[method];
  return network && phone_ending ? `${name}, ${network} ending ${phone_ending}` : name;
}
