import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** `none` refuses every connection, as a spent bundle does. `silent` takes them and never answers. */
type Strength = 'good' | 'none' | 'silent';

/**
 * The network between a browser and a site, on loopback. Unlike a browser's offline switch it
 * reaches the service worker too, and leaves `navigator.onLine` true.
 */
export async function startSignal(siteUrl: string) {
  const { hostname, port } = new URL(siteUrl);
  const sockets = new Set<Socket>();
  const requested: string[] = [];
  let strength: Strength = 'good';

  const server = createServer((browser) => {
    sockets.add(browser.on('close', () => sockets.delete(browser)).on('error', () => undefined));
    if (strength === 'none') browser.destroy();
    if (strength !== 'good') return;

    const site = connect(Number(port), hostname).on('error', () => browser.destroy());
    browser.on('close', () => site.destroy());
    browser.on('data', (data) => requested.push(...(/(?<=^GET )\S+/.exec(String(data)) ?? [])));
    browser.pipe(site).pipe(browser);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function set(next: Strength) {
    strength = next;
    sockets.forEach((socket) => socket.destroy());
  }

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requested,
    set,
    stop() {
      set('none');
      server.close();
    },
  };
}

export type Signal = Awaited<ReturnType<typeof startSignal>>;
