import { described, widgetIn } from '../testing/descriptors';
import { slots } from './slots';

const offering = (...names) => described('marketplace', { slots: names });
const marketplace = offering('listing.finance@1');
const mortgage = described('mortgage', widgetIn('listing.finance@1'));
const messages = (before, after) => slots(before, after, {}).map(({ message }) => message);

test('a slot that is filled cannot give way to a new version, but can stand beside one', () => {
  const before = [marketplace, mortgage];

  expect(slots(before, [offering('listing.finance@2'), mortgage], {})).toEqual([
    {
      rule: 'slots',
      app: 'mortgage',
      message:
        'mortgage shows "Estimate" in listing.finance@1, which marketplace would no longer offer.',
    },
  ]);
  expect(messages(before, [offering('listing.finance@1', 'listing.finance@2'), mortgage])).toEqual(
    [],
  );
});

test('an empty slot can go, and a slot can be left empty', () => {
  expect(messages([marketplace], [offering()])).toEqual([]);
  expect(messages([marketplace, mortgage], [marketplace, described('mortgage')])).toEqual([]);
});

test('a widget cannot move to a version that is not on offer yet', () => {
  const early = described('mortgage', widgetIn('listing.finance@2'));

  expect(messages([marketplace, mortgage], [marketplace, early])).toEqual([
    'mortgage shows "Estimate" in listing.finance@2, but marketplace offers listing.finance@1.',
  ]);
});

test("a widget whose slot's owner is off blocks nothing", () => {
  expect(messages([], [mortgage])).toEqual([]);
  expect(messages([mortgage], [mortgage, offering('listing.finance@2')])).toEqual([]);
});

test('two apps cannot have tabs at one address, though other widgets may share an id', () => {
  const both = (slot) =>
    ['content', 'mortgage'].map((app) => described(app, widgetIn(slot, 'saved')));

  expect(messages([], both('dashboard.tab@1'))).toEqual([
    'content and mortgage would both have the tab "saved" in dashboard.tab@1.',
  ]);
  expect(messages([], both('dashboard.counter@1'))).toEqual([]);
});
