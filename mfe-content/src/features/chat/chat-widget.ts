/** How long anything waits: the script for the page to load, and a visitor for the widget. */
const fallbackMilliseconds = 10_000;
const lookEveryMilliseconds = 200;

interface Widgets {
  Tawk_API?: { maximize?: () => void };
  tidioChatApi?: { open?: () => void };
}

const scriptAt = (address: string) => [...document.scripts].find(({ src }) => src === address);

/** A script that fails takes itself away, so that the next press tries again. */
function loadScript(address: string) {
  if (scriptAt(address)) return;
  const script = Object.assign(document.createElement('script'), { src: address, async: true });
  script.addEventListener('error', () => script.remove());
  document.head.append(script);
}

/** Loads the widget once the page has, until `signal` calls that off. */
export function loadAfterPage(address: string, signal: AbortSignal) {
  const load = () => loadScript(address);
  if (document.readyState === 'complete') return load();
  const timer = setTimeout(load, fallbackMilliseconds);
  window.addEventListener('load', load, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
}

function openWhicheverExists() {
  const { Tawk_API: tawk, tidioChatApi: tidio } = window as Widgets;
  if (tawk?.maximize) tawk.maximize();
  else if (tidio?.open) tidio.open();
  else return false;
  return true;
}

/** Whether the widget opened. Its functions appear some time after its script has run. */
export async function openChat(address: string, signal: AbortSignal): Promise<boolean> {
  loadScript(address);
  const deadline = Date.now() + fallbackMilliseconds;
  while (!signal.aborted && scriptAt(address)) {
    if (openWhicheverExists()) return true;
    if (Date.now() >= deadline) break;
    await new Promise((resolve) => setTimeout(resolve, lookEveryMilliseconds));
  }
  return false;
}
