import type { Descriptor, Report } from '@efie/contract/core';

let allowSending: (moment: Promise<void>) => void;
const sender = new Promise<void>((resolve) => (allowSending = resolve))
  .then(() => import(/* webpackChunkName: "reports" */ './send-reports'))
  .catch(() => undefined);

/** Counts a load or an error for the console. Without a release, the error's stack names one. */
export function report(kind: Report['kind'], release?: Descriptor, error?: unknown) {
  void sender.then((loaded) => loaded?.queueReport(kind, release, error));
}

export function startReports(shell: Descriptor, firstContent: Promise<void>) {
  allowSending(firstContent);
  report('load', shell);
  addEventListener('error', ({ error }) => report('uncaught', undefined, error));
  addEventListener('unhandledrejection', ({ reason }) => report('uncaught', undefined, reason));
}
