import { toCedis } from '@efie/shared-ui';
import type { Period } from '../../shared/schedule';

const header = 'Month,Year,Payment (GHS),Principal (GHS),Interest (GHS),Balance (GHS)';

/** Only ASCII and bare numbers, so nothing needs quoting and any spreadsheet can add them up. */
export function scheduleCsv(months: readonly Period[]) {
  const rows = months.map(({ number, principal, interest, balance }) => {
    const amounts = [principal + interest, principal, interest, balance];
    return [number, Math.ceil(number / 12), ...amounts.map((each) => toCedis(each).toFixed(2))];
  });
  return [header, ...rows.map((row) => row.join(',')), ''].join('\r\n');
}
