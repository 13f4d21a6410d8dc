interface Entry {
  /** The router numbers its entries in `idx`. */
  state: { idx?: number; isOverlay?: boolean } | null;
  url: string;
}

const currentEntry = (): Entry => ({ state: history.state as Entry['state'], url: location.href });

/**
 * Makes Back close an overlay. While any is open, the page's history entry has a copy on top of it
 * for Back to take off. The router is given `window`, in which that copy does not exist.
 */
export function createOverlayHistory() {
  const overlays: (() => void)[] = [];
  let copy = currentEntry().state?.isOverlay ? currentEntry() : undefined;
  /** Taking the copy off takes a moment, and the router's moves meanwhile wait here. */
  let waiting: { entry: Entry; move: () => void }[] | undefined;

  function writeCopy(method: 'pushState' | 'replaceState', { state, url }: Entry) {
    copy = { state, url };
    history[method]({ ...state, isOverlay: true }, '', url);
  }

  function addOrRemoveCopy() {
    if (waiting) return;
    if (overlays.length > 0 && !copy) writeCopy('pushState', currentEntry());
    if (overlays.length === 0 && copy) {
      waiting = [];
      history.back();
    }
  }

  /** Waits for React, since one overlay may be giving way to another. */
  const update = () => queueMicrotask(addOrRemoveCopy);

  function push({ state, url }: Entry) {
    history[copy ? 'replaceState' : 'pushState'](state, '', url);
    copy = undefined;
  }

  function replace(entry: Entry) {
    if (copy) writeCopy('replaceState', entry);
    else history.replaceState(entry.state, '', entry.url);
  }

  const inTurn = (write: typeof push) => (state: Entry['state'], _: string, url?: string) => {
    const entry = { state, url: new URL(url ?? routersEntry().url, location.href).href };
    if (waiting) waiting.push({ entry, move: () => write(entry) });
    else write(entry);
  };
  const routersEntry = () => waiting?.at(-1)?.entry ?? currentEntry();

  function onTraversal(event: PopStateEvent) {
    const [left, moves, arrived] = [copy, waiting, currentEntry()];
    copy = arrived.state?.isOverlay ? arrived : undefined;
    waiting = undefined;

    if (left && !copy && (left.state?.idx ?? 0) === (arrived.state?.idx ?? 0)) {
      event.stopImmediatePropagation();
      // The router may have replaced the entry while the copy stood for it.
      replace({ ...left, state: { ...left.state, isOverlay: false } });
      if (!moves) overlays.at(-1)?.();
    }
    moves?.forEach(({ move }) => move());
    // By then the overlay has closed, or has declined to.
    setTimeout(update);
  }
  // Ahead of the router's own listener.
  window.addEventListener('popstate', onTraversal);

  const routersWindow = {
    addEventListener: window.addEventListener.bind(window),
    removeEventListener: window.removeEventListener.bind(window),
    get location() {
      // The router loads the page anew when the browser refuses it an entry.
      const assign = (url: string) => location.assign(url);
      return Object.assign(new URL(routersEntry().url), { assign });
    },
    history: {
      get state() {
        return routersEntry().state;
      },
      pushState: inTurn(push),
      replaceState: inTurn(replace),
      go: (steps: number) => history.go(copy && steps < 0 ? steps - 1 : steps),
    },
  };

  return {
    window: routersWindow as unknown as Window,
    /** To be called once a page has been drawn, for an overlay that outlived the move to it. */
    update,
    /** Has Back call `close`, until the function that this returns is called. */
    closeOnBack(close: () => void) {
      overlays.push(close);
      update();
      return () => {
        overlays.splice(overlays.indexOf(close), 1);
        update();
      };
    },
  };
}
