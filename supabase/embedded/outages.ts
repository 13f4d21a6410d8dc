import { AsyncLocalStorage } from 'node:async_hooks';
import { refusal } from './service';

const currentRequest = new AsyncLocalStorage<{ metOutage: boolean }>();

/** Says that the request in hand could not reach the database. */
export function noteOutage() {
  const request = currentRequest.getStore();
  if (request) request.metOutage = true;
}

/**
 * Lite tells an outage as a missing table, a bad token or a fault of its own. A client believes
 * the first, and ends the login on the second. Only a 503 makes it try again later.
 */
export async function admitOutage(answer: () => Promise<Response>) {
  const request = { metOutage: false };
  try {
    const response = await currentRequest.run(request, answer);
    if (response.ok || !request.metOutage) return response;
  } catch (error) {
    if (!request.metOutage) throw error;
  }
  return refusal(503, 'PGRST001', 'The database cannot be reached. Please try again.');
}
