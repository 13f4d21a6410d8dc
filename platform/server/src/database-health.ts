import { serviceOf } from './service-of';
import type { SiteOptions } from './site-options';
import { withinDeadline } from './within-deadline';

const longestWaitMilliseconds = 500;
const unreachableAfterMilliseconds = 2000;

/** Callers share the question that is under way, so that a database that hangs collects no queue. */
export function databaseHealth(site: SiteOptions) {
  let question: { askedAt: number; answer: Promise<'ok' | 'unreachable'> } | undefined;

  function ask() {
    const answer = serviceOf(site)('ping').then(
      () => 'ok' as const,
      () => 'unreachable' as const,
    );
    return { askedAt: performance.now(), answer: answer.finally(() => (question = undefined)) };
  }

  return async () => {
    const { askedAt, answer } = (question ??= ask());
    const result = await withinDeadline(answer, longestWaitMilliseconds).catch(() => undefined);
    const state = site.backend.databaseState?.();
    if (state === 'reopening') return state;
    const isOverdue = !state && performance.now() - askedAt > unreachableAfterMilliseconds;
    return result ?? (isOverdue ? 'unreachable' : 'slow');
  };
}
