import { mostReports, reportsPath, type Descriptor, type Report } from '@efie/contract/core';
import { connection } from '../offline/connection';
import { describeReport, type Release } from './describe-report';

// This file is not loaded lazily: a visitor whose page fails is the one least likely to stay for
// another request, or to have it answered.

/** Long enough for a page's widgets to share its request. */
const delayMilliseconds = 1000;

const told = new Set<string>();
let waiting: Report[] = [];
let beganToLeaveAt = -Infinity;
let firstContent = Promise.resolve();

const mayBeTheSignal = ({ kind }: Report) => ['not-loaded', 'slow', 'reported'].includes(kind);

function send() {
  // What a lost connection explains is no fault of a release.
  if (connection.current() === 'offline') waiting = waiting.filter((each) => !mayBeTheSignal(each));
  if (waiting.length === 0 || !navigator.onLine) return;
  navigator.sendBeacon(reportsPath, JSON.stringify(waiting.splice(0)));
}

/**
 * Counts a load or an error for the console. Without a release, the error's stack names one. A tab
 * tells each thing once, and falls silent after `mostReports`.
 */
export function report(kind: Report['kind'], release?: Release, error?: unknown) {
  const described = describeReport(kind, release, error);
  const key = JSON.stringify(described);
  // Firefox fails a page's downloads as soon as the visitor asks for another page.
  if (described && mayBeTheSignal(described) && Date.now() - beganToLeaveAt < delayMilliseconds)
    return;
  if (!described || told.has(key) || told.size >= mostReports) return;

  told.add(key);
  if (waiting.push(described) === 1) {
    void firstContent.then(() => setTimeout(send, delayMilliseconds));
  }
}

export function startReports(shell: Descriptor, shown: Promise<void>) {
  firstContent = shown;
  report('load', shell);
  addEventListener('error', ({ error }) => report('uncaught', undefined, error));
  addEventListener('unhandledrejection', ({ reason }) => report('uncaught', undefined, reason));

  addEventListener('beforeunload', () => void (beganToLeaveAt = Date.now()));
  addEventListener('online', send);
  addEventListener('pagehide', send);
  // A phone may end a hidden tab without any other warning.
  document.addEventListener('visibilitychange', send);
}
