{
  const tag = document.currentScript?.dataset;
  const { release = '', started = '', parameter = '', reports = '', opening = '' } = tag ?? {};
  const url = new URL(location.href);
  const isRetry = url.searchParams.has(parameter);
  if (isRetry) {
    url.searchParams.delete(parameter);
    history.replaceState(null, '', url);
  }
  const top = document.getElementById(opening);

  const isStyled = () => getComputedStyle(document.body).getPropertyValue('--color-primary');

  /** @param {string} role */
  const preloads = (role) =>
    [...document.querySelectorAll('link')].filter((link) => link.dataset.role === role);

  /** @param {HTMLElement} element @param {object} properties */
  const add = (element, properties) =>
    new Promise((onload, onerror) => {
      document.head.append(Object.assign(element, properties, { onload, onerror }));
    });

  /** @param {HTMLLinkElement} preload */
  const apply = async ({ href, integrity }) => {
    const link = document.createElement('link');
    await add(link, { rel: 'stylesheet', href, integrity });
    link.dataset.href = href;
  };

  /** @param {HTMLLinkElement} preload */
  const run = ({ href, integrity }) =>
    add(document.createElement('script'), { src: new URL(href).pathname, integrity, async: false });

  /** @param {Promise<unknown>} work */
  const briefly = (work) =>
    Promise.race([work.catch(() => null), new Promise((done) => setTimeout(done, 300))]);

  /** @param {HTMLElement} element */
  const show = async (element) => {
    await Promise.all(preloads('opening').map(apply));
    element.hidden = false;
    const images = [...element.querySelectorAll('img')];
    await Promise.all(images.map((image) => image.decode().catch(() => image.remove())));
  };

  const painted = async () => {
    await new Promise((done) => {
      const note = () => performance.getEntriesByName('first-contentful-paint').map(done);
      new PerformanceObserver(note).observe({ type: 'paint', buffered: true });
    });
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  };

  const check = () => {
    const runs = started in window;
    if (runs && isStyled()) return;

    const faults = ['load', 'not-loaded'].map((kind) => ({ app: 'shell', release, kind }));
    navigator.sendBeacon(reports, JSON.stringify(faults));
    if (!isRetry) {
      url.searchParams.set(parameter, release);
      location.replace(url);
    } else if (!runs) {
      top?.remove();
      document.getElementById('efie-not-started')?.removeAttribute('hidden');
    }
  };

  void (async () => {
    if (top && !document.hidden && isStyled()) {
      await briefly(show(top));
      await briefly(painted());
    }
    await Promise.allSettled(preloads('shell').map(run));
    check();
  })();
}
