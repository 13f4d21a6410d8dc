import { fittedSize, keptArea, stepsTo } from './geometry';

const size = (width, height) => ({ width, height });

test('a square is cut from the middle', () => {
  expect(keptArea(size(401, 300), 'square')).toEqual({ left: 50, top: 0, ...size(300, 300) });
  expect(keptArea(size(300, 500), 'square')).toEqual({ left: 0, top: 100, ...size(300, 300) });
});

test('a sliver keeps at least one pixel', () => {
  expect(fittedSize(size(9000, 2), 100, 'original')).toEqual(size(100, 1));
});

test('shrinking goes by halves, on canvases that an iPhone can hold', () => {
  expect(stepsTo(size(640, 480), size(12000, 9000))).toEqual([
    size(2560, 1920),
    size(1280, 960),
    size(640, 480),
  ]);
  expect(stepsTo(size(4096, 2048), size(11904, 5952))).toEqual([size(4096, 2048)]);
  expect(stepsTo(size(640, 480), size(1280, 960))).toEqual([size(640, 480)]);
});
