import { described } from '../testing/descriptors';
import { size } from './size';

// A file's name is its size.
const facts = { sizeOf: (_release, file) => parseInt(file) };
const shell = (bytes) => described('shell', { entry: [`${bytes}.js`, '90000.css'] });
const mortgage = (bytes, budget) =>
  described('mortgage', {
    entry: ['0.js'],
    routes: [{ path: '/mortgage', title: '', module: './page', budget }],
    modules: { './page': [`${bytes}.js`], './widget': ['900000.js'] },
  });
const live = [shell(150_000), mortgage(30_000, 190)];
const withMortgage = (...page) => [shell(150_000), mortgage(...page)];

test("a page and the shell's script may fill its budget, and not a byte more", () => {
  expect(size(live, withMortgage(40_000, 190), facts)).toEqual([]);
  expect(size(live, withMortgage(40_001, 190), facts)).toEqual([
    {
      rule: 'size',
      app: 'mortgage',
      message:
        'mortgage would load 191 kB of script before showing /mortgage, and the budget is 190 kB.',
    },
  ]);
});

test('a heavier shell is refused in the name of the page that it would slow', () => {
  expect(size(live, [shell(165_000), mortgage(30_000, 190)], facts)).toMatchObject([
    { app: 'mortgage' },
  ]);
});

test.each([undefined, 900])("with a budget of %s, a page has the site's 260 kB", (budget) => {
  expect(size(live, withMortgage(110_000, budget), facts)).toEqual([]);
  expect(size(live, withMortgage(110_001, budget), facts)).toHaveLength(1);
});

test('the shell has a budget with no remote on', () => {
  expect(size([shell(150_000)], [shell(300_000)], facts)).toMatchObject([{ app: 'shell' }]);
});

test('a page that is over its budget already may shrink or get a small fix, but not grow', () => {
  const heavy = withMortgage(80_000, 190);

  expect(size(heavy, withMortgage(60_000, 190), facts)).toEqual([]);
  expect(size(heavy, withMortgage(81_000, 190), facts)).toEqual([]);
  expect(size(heavy, withMortgage(81_001, 190), facts)).toHaveLength(1);
});

test("only the site's budget stops a rollback", () => {
  const rollback = { ...facts, isRollback: true };

  expect(size(live, withMortgage(80_000, 190), rollback)).toEqual([]);
  expect(size(live, withMortgage(120_000, 190), rollback)).toHaveLength(1);
});
