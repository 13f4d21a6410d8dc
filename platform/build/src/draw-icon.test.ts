import { drawIcon } from './draw-icon';

test("a widget's icon is copied into the descriptor as plain geometry", async () => {
  const { iconShapes } = await drawIcon({ id: 'home', icon: 'circle' });
  expect(iconShapes).toEqual([['circle', { cx: '12', cy: '12', r: '10' }]]);
});

test('a misspelt icon stops the build, and is named', async () => {
  await expect(drawIcon({ id: 'home', icon: 'hosue' })).rejects.toThrow(
    'The widget "home" names the icon "hosue"',
  );
});
