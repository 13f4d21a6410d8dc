import { toCedis } from '@efie/shared-ui';
import type { Payment } from './types';

export const receiptPath = ({ reference }: Payment) => `/payments/${reference}`;

export function calculatorPath(price: number, downPayment?: number) {
  const path = `/mortgage?amount=${toCedis(price)}`;
  return downPayment ? `${path}&downPayment=${toCedis(downPayment)}` : path;
}
