import { pressesName } from '@efie/contract/core';
import { useHydrated } from '@efie/shared-ui';
import { startTransition, useLayoutEffect, type ReactNode } from 'react';
import { createRoot, hydrateRoot, type Root } from 'react-dom/client';
import { controls, noteEdit, repeatEdits, type Edits } from './early-edits';
import { unguard } from './guarded-forms';

function Milestones({
  reach,
  children,
}: {
  reach: (isHydrated: boolean) => void;
  children: ReactNode;
}) {
  const isHydrated = useHydrated();
  useLayoutEffect(() => reach(isHydrated), [reach, isHydrated]);
  return children;
}

function milestone() {
  let reach: () => void = () => undefined;
  const reached = new Promise<void>((resolve) => (reach = resolve));
  return { reach, reached };
}

function pressAgain(isOwn: (element: Element) => boolean, container: HTMLElement) {
  const pressed = (Reflect.get(window, pressesName) ?? new Set()) as Set<HTMLElement>;
  const own = [...pressed].filter(isOwn);
  delete container.dataset.waiting;
  for (const element of own) {
    pressed.delete(element);
    if (element instanceof HTMLFormElement) element.requestSubmit();
    else element.click();
  }
  if (own.length > 0) delete document.documentElement.dataset.pressed;
}

/**
 * Has React take over the server's markup, and then tells it what the visitor did there meanwhile.
 * Until then the container is `[data-waiting]`, and the start script holds back presses inside it.
 */
export async function takeOver(
  container: HTMLElement,
  tree: ReactNode,
  { canHydrate = true, identifierPrefix = '' },
) {
  container.dataset.waiting = 'hydrating';
  // A widget inside it waits by itself.
  const isOwn = (element: Element) => element.closest('[data-waiting]') === container;
  const find = <Found extends Element>(selector: string) =>
    [...container.querySelectorAll<Found>(selector)].filter(isOwn);

  const edits: Edits = new Map();
  const listeners = new AbortController();
  function holdEdit(event: Event) {
    const { target } = event;
    if (!(target instanceof Element && target.matches(controls) && isOwn(target))) return;
    event.stopPropagation();
    noteEdit(edits, target);
  }
  for (const type of ['input', 'change', 'click']) {
    addEventListener(type, holdEdit, { capture: true, signal: listeners.signal });
  }
  find(controls).forEach((control) => noteEdit(edits, control));
  find('form[data-needs-script]').forEach(unguard);

  const [committed, hydrated] = [milestone(), milestone()];
  function reach(isHydrated: boolean) {
    committed.reach();
    if (isHydrated) hydrated.reach();
  }
  const wrap = (children: ReactNode) => <Milestones reach={reach}>{children}</Milestones>;
  let root: Root;
  // In slices, so that a slow phone goes on scrolling and painting meanwhile.
  startTransition(() => {
    if (canHydrate && container.firstElementChild)
      root = hydrateRoot(container, wrap(tree), { identifierPrefix });
    else (root = createRoot(container, { identifierPrefix })).render(wrap(tree));
  });
  await committed.reached;

  for (const image of find<HTMLImageElement>('img[src]')) {
    // It failed before React was listening.
    if (image.complete && image.naturalWidth === 0)
      image.setAttribute('src', image.getAttribute('src') ?? '');
  }
  for (const details of find('details[open]')) details.dispatchEvent(new Event('toggle'));
  await repeatEdits(edits, container, (act) => {
    delete container.dataset.waiting;
    act();
    container.dataset.waiting = 'hydrating';
  });
  listeners.abort();
  // A press may depend on who the visitor is.
  await hydrated.reached;
  pressAgain(isOwn, container);

  return { render: (next: ReactNode) => root.render(wrap(next)), unmount: () => root.unmount() };
}
