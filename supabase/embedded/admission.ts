import { createQueue, type Queue } from './queue';
import { refusal, type RequestHead, type Service } from './service';
import { statementLimit } from './statement-limit';

const usualAtOnce = 16;
// Long enough for dozens of dashboards to open together.
const usualPatienceMilliseconds = 5000;
// Generous, because stopping a statement means reopening the database.
const longestStatementSeconds = 15;

/**
 * Runs a service's requests in their turn. Each role's reads and writes have queues of their own,
 * so a flood of searches shuts out no member, enquiry or health check.
 */
export function admitTo({ atOnce = usualAtOnce, visitorsPatienceMilliseconds }: Service) {
  const queues: Record<string, Queue> = {};

  return async (
    { role, method }: RequestHead,
    signal: AbortSignal,
    work: () => Promise<Response>,
  ) => {
    const patience = role === 'anon' ? visitorsPatienceMilliseconds : undefined;
    const queue = (queues[`${role} ${method === 'GET' ? 'reads' : 'writes'}`] ??= createQueue({
      atOnce,
      patienceMilliseconds: patience ?? usualPatienceMilliseconds,
    }));
    const seconds = role === 'service_role' ? undefined : longestStatementSeconds;
    const response = await queue(signal, () => statementLimit.run(seconds, work));
    return response ?? refusal(503, 'PGRST003', 'The site is busy. Please try again in a moment.');
  };
}
