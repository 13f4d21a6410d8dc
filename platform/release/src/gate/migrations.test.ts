import { described } from '../testing/descriptors';
import { migrations } from './migrations';

const needing = (...names) => [described('mortgage', { migrations: names })];
const having = (...names) => ({ appliedMigrations: new Set(names) });

test('a release is refused until the database has each of its migrations', () => {
  const change = [needing('1_loans'), needing('1_loans', '2_rates')];

  expect(migrations(...change, having('1_loans', '3_later'))).toEqual([
    {
      rule: 'migrations',
      app: 'mortgage',
      message: expect.stringMatching(/2_rates.*efie db migrate/),
    },
  ]);
  expect(migrations(...change, having('1_loans', '2_rates'))).toEqual([]);
});

test('a migration that the live release lacks too blocks nothing', () => {
  expect(migrations(needing('1_loans'), needing('1_loans'), having())).toEqual([]);
});
