import { sameModuleIn } from './same-module';

const release = (page, widget) => ({
  routes: [{ path: '/mortgage', module: page }],
  widgets: [{ slot: 'listing.finance@1', id: 'estimate', module: widget }],
});

test('a page or widget is found in another release by its place, not its file', () => {
  const [earlier, later] = [release('./a', './b'), release('./b', './c')];

  expect(sameModuleIn(earlier, later, './b')).toBe('./a');
  expect(sameModuleIn(earlier, later, './c')).toBe('./b');
  expect(sameModuleIn({ ...earlier, widgets: [] }, later, './c')).toBeUndefined();
});
