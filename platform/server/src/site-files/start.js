{
  const tag = document.currentScript?.dataset;
  const {
    release = '',
    started = '',
    parameter = '',
    reports = '',
    presses = '',
    session = '',
  } = tag ?? {};
  const url = new URL(location.href);
  const isRetry = url.searchParams.has(parameter);
  if (isRetry) {
    url.searchParams.delete(parameter);
    history.replaceState(null, '', url);
  }

  try {
    document.documentElement.toggleAttribute('data-member', session in localStorage);
  } catch {
    // Without storage there is no login.
  }

  let noticeTimer = 0;
  const pressed = new Set();
  Reflect.set(window, presses, pressed);
  /** @param {string} type @param {string} selector @param {string} worksAlone */
  const hold = (type, selector, worksAlone) =>
    addEventListener(
      type,
      (event) => {
        const control = event.target instanceof Element ? event.target.closest(selector) : null;
        const state = control?.closest('[data-waiting]')?.getAttribute('data-waiting') ?? 'live';
        if (state === 'live') return;
        event.stopPropagation();
        if (state === '' && control?.matches(worksAlone)) return;
        event.preventDefault();
        pressed.add(control);
        document.documentElement.dataset.pressed = '';
        clearTimeout(noticeTimer);
        noticeTimer = window.setTimeout(
          () => delete document.documentElement.dataset.pressed,
          8000,
        );
      },
      true,
    );
  hold('click', 'button[type=button]', '[popovertarget]');
  hold('submit', 'form', ':not([data-needs-script])');

  /** @param {HTMLLinkElement} preload */
  const run = ({ href, integrity }) =>
    new Promise((onload, onerror) => {
      const properties = { src: new URL(href).pathname, integrity, async: false, onload, onerror };
      document.head.append(Object.assign(document.createElement('script'), properties));
    });

  // Firefox and Safari fail a page's downloads as soon as the visitor asks for another page.
  let beganToLeaveAt = 0;
  const noteLeaving = () => void (beganToLeaveAt = Date.now());
  addEventListener('beforeunload', noteLeaving);
  addEventListener('submit', noteLeaving, true);
  addEventListener(
    'click',
    ({ target }) => target instanceof Element && target.closest('a') && noteLeaving(),
  );

  const start = async () => {
    if (!document.hidden)
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const scripts = [...document.querySelectorAll('link')].filter((link) => link.dataset.role);
    const isStyled = getComputedStyle(document.body).getPropertyValue('--color-primary');
    await Promise.allSettled(scripts.map(run));

    const runs = started in window;
    if (runs && isStyled) return;
    if (!runs && Date.now() - beganToLeaveAt < 1000) return void setTimeout(start, 3000);
    const faults = ['load', 'not-loaded'].map((kind) => ({ app: 'shell', release, kind }));
    navigator.sendBeacon(reports, JSON.stringify(faults));
    if (!isRetry) {
      url.searchParams.set(parameter, release);
      location.replace(url);
    } else if (!runs) {
      document.getElementById('efie-not-started')?.removeAttribute('hidden');
    }
  };
  if (document.readyState === 'loading') addEventListener('DOMContentLoaded', () => void start());
  else void start();
}
