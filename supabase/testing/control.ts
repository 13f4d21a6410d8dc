import type { EmbeddedBackend, Mail } from '../embedded';

export interface PlannedRequest {
  path: string;
  init?: RequestInit;
  peerAddress?: string;
}

/** What a test may ask of its backend's process beyond the public API. */
export function createControl(backend: EmbeddedBackend, url: string, mails: Mail[]) {
  return {
    query: backend.database.query<unknown>,
    execute: backend.database.execute,
    createConfirmedUser: backend.createConfirmedUser.bind(backend),
    seedSamples: async (password: string) => {
      const { seedSamples } = await import('../sample');
      await seedSamples(backend, { password });
    },
    mailsTo: (address: string) => mails.filter(({ to }) => to === address.toLowerCase()),
    fetchInOneTick: (requests: PlannedRequest[]) =>
      Promise.all(
        requests.map(async ({ path, init, peerAddress }) => {
          const response = await backend.fetch(new Request(url + path, init), peerAddress);
          return { status: response.status, body: await response.text() };
        }),
      ),
  };
}

export type Control = ReturnType<typeof createControl>;
