import { monthlySchedule } from '../../shared/schedule';
import { scheduleCsv } from './schedule-csv';

test('the file has a row a month, whose principal adds up to the loan', () => {
  const months = monthlySchedule({ amount: 350_000_00, rate: 24, months: 180 });
  const [header, ...rows] = scheduleCsv(months).trimEnd().split('\r\n');
  const principal = rows.map((row) => Number(row.split(',')[3].replace('.', '')));

  expect(header).toBe('Month,Year,Payment (GHS),Principal (GHS),Interest (GHS),Balance (GHS)');
  expect(rows[0]).toBe('1,1,7203.96,203.96,7000.00,349796.04');
  expect(rows.at(-1)).toMatch(/^180,15,7203\.96,.*,0\.00$/);
  expect(principal.reduce((sum, each) => sum + each)).toBe(350_000_00);
});
