import { serviceOf } from './service-of';
import type { SiteOptions } from './site-options';
import { withinDeadline } from './within-deadline';

const deadlineMilliseconds = 2000;

/** Callers share the question that is under way, so that a database that hangs collects no queue. */
export function databaseHealth(site: SiteOptions) {
  let question: Promise<unknown> | undefined;
  return () => {
    question ??= serviceOf(site)('ping').finally(() => (question = undefined));
    return withinDeadline(question, deadlineMilliseconds).then(
      () => 'ok',
      () => 'unreachable',
    );
  };
}
