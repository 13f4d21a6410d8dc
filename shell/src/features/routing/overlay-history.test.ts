import { jest } from '@jest/globals';
import { waitFor } from '@testing-library/react';
import { createOverlayHistory } from './overlay-history';

const overlays = createOverlayHistory();
const router = overlays.window.history;
const heardByRouter = jest.fn();
overlays.window.addEventListener('popstate', heardByRouter);

const settled = (isOverlay: boolean) =>
  waitFor(() => expect(Boolean(history.state.isOverlay)).toBe(isOverlay));

async function expectBackAt(path: string) {
  heardByRouter.mockClear();
  history.back();
  await waitFor(() => expect(heardByRouter).toHaveBeenCalled());
  expect(location.pathname).toBe(path);
}

beforeEach(() => {
  router.pushState({ idx: 1 }, '', '/before');
  router.pushState({ idx: 2 }, '', '/page');
  heardByRouter.mockClear();
});

test('the address stays when the router only numbers its first entry', () => {
  router.pushState(null, '', '/page?type=buy#map');
  router.replaceState({ idx: 0 }, '');
  expect(location.href).toBe(`${location.origin}/page?type=buy#map`);
});

test('Back closes one overlay at a time, unheard by the router', async () => {
  const closed: string[] = [];
  for (const name of ['lower', 'upper']) {
    const release = overlays.closeOnBack(() => {
      closed.push(name);
      release();
    });
  }
  for (const expected of [['upper'], ['upper', 'lower']]) {
    await settled(true);
    history.back();
    await waitFor(() => expect(closed).toEqual(expected));
  }
  expect(heardByRouter).not.toHaveBeenCalled();
  await expectBackAt('/before');
});

test('a move made while an overlay is closing is kept', async () => {
  const release = overlays.closeOnBack(jest.fn());
  await settled(true);
  release();
  await Promise.resolve();
  router.pushState({ idx: 3 }, '', '/next');

  expect(overlays.window.location.pathname).toBe('/next');
  await waitFor(() => expect(location.pathname).toBe('/next'));
  await expectBackAt('/page');
  await expectBackAt('/before');
});

test('a redirect under an overlay replaces the page', async () => {
  const release = overlays.closeOnBack(jest.fn());
  await settled(true);
  router.replaceState({ idx: 2 }, '', '/login');
  release();

  await settled(false);
  expect(location.pathname).toBe('/login');
  await expectBackAt('/before');
});
