import { moveFor } from './moves';

test.each([
  [{ key: 'ArrowLeft' }, [-30, 0, 0]],
  [{ key: 'ArrowLeft', repeat: true }, [-3, 0, 0]],
  [{ key: '+' }, [0, 0, -15]],
  [{ key: '+', ctrlKey: true }, undefined],
  [{ key: 'ArrowLeft', altKey: true }, undefined],
  [{ key: 'Tab' }, undefined],
])('the key press %j moves the view by %j', (press, move) => {
  expect(moveFor(press)).toEqual(move);
});
