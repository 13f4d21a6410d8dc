{
  const tag = document.currentScript?.dataset;
  const { release = '', started = '', parameter = '', reports = '' } = tag ?? {};
  const url = new URL(location.href);
  const isRetry = url.searchParams.has(parameter);
  if (isRetry) {
    url.searchParams.delete(parameter);
    history.replaceState(null, '', url);
  }

  addEventListener('DOMContentLoaded', () => {
    const runs = started in window;
    if (runs && getComputedStyle(document.body).getPropertyValue('--color-primary')) return;

    const faults = ['load', 'not-loaded'].map((kind) => ({ app: 'shell', release, kind }));
    navigator.sendBeacon(reports, JSON.stringify(faults));
    if (!isRetry) {
      url.searchParams.set(parameter, release);
      location.replace(url);
    } else if (!runs) {
      document.getElementById('efie-not-started')?.removeAttribute('hidden');
    }
  });
}
