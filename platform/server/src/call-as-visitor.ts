import type { SiteOptions } from './site-options';
import { withinDeadline } from './within-deadline';

/** The database is down, silent or too busy, so the same call may work later. */
export class DatabaseUnavailableError extends Error {}

/** PostgREST's, for a call that got no turn. */
const noRoomCode = 'PGRST003';

interface Patience {
  deadlineMilliseconds: number;
  /** Says that the visitor has gone. */
  signal?: AbortSignal;
}

/** Calls a database function that a descriptor names, with no more rights than anyone has. */
export async function callAsVisitor(
  { backend, config }: SiteOptions,
  name: string,
  values: Record<string, string>,
  { deadlineMilliseconds, signal }: Patience,
): Promise<unknown> {
  const url = new URL(`/rest/v1/rpc/${name}`, config.siteUrl);
  url.search = new URLSearchParams(values).toString();
  const call = new AbortController();
  const request = new Request(url, {
    headers: { apikey: backend.publishableKey },
    signal: signal ? AbortSignal.any([signal, call.signal]) : call.signal,
  });

  const response = await withinDeadline(backend.fetch(request), deadlineMilliseconds).catch(
    (cause: Error) => {
      // A call that is still queued need not run.
      call.abort();
      // This process's own database is only behind, as during an import.
      if (backend.databaseState?.() === 'open')
        throw new Error(`the database gave ${cause.message}`);
      throw new DatabaseUnavailableError(`the database is unavailable: ${cause.message}`);
    },
  );
  if (response.ok) return response.json();
  if (response.status < 500) throw new Error(`status ${response.status}`);
  const isBusy = (await response.text()).includes(noRoomCode);
  throw new DatabaseUnavailableError(
    `the database is ${isBusy ? 'overloaded' : `unavailable: status ${response.status}`}`,
  );
}
