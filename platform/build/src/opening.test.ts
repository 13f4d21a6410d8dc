import { checkOpening, openingsOf } from './opening';

const route = (opening, access) => ({ path: '/a', title: 'A', module: './a', opening, access });

test('routes may share an opening', () => {
  const routes = [route('./a/top'), route('./a/top'), route()];
  expect([...openingsOf({ routes, opening: './header' })]).toEqual([
    ['header.html', './header'],
    ['top.html', './a/top'],
  ]);
});

test.each([
  [[route('./a/top'), route('./b/top')], './a/top and ./b/top need different names'],
  [[route('./a/top', 'admin')], '/a cannot have an opening'],
])('a declaration that cannot work is refused (%#)', (routes, message) => {
  expect(() => openingsOf({ routes })).toThrow(message);
});

test.each([
  ['<p style="width:1px"></p>', 'a style attribute'],
  ['<a href="/">Home</a>', 'a control, <a>'],
  ['<p class="shop-lead-a1 shop-own-b2"></p>', 'the class shop-own-b2'],
])('the opening %s is refused', (html, message) => {
  expect(() => checkOpening('./top', html, { app: 'shop', styles: '.shop-lead-a1{}' })).toThrow(
    message,
  );
});

test("an icon's own classes need no styles", () => {
  const html = '<article class="shop-lead-a1"><svg class="lucide lucide-house"></svg></article>';
  expect(() =>
    checkOpening('./top', html, { app: 'shop', styles: '.shop-lead-a1{}' }),
  ).not.toThrow();
});
