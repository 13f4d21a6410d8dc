import { mostReports, reportsPath, type Report } from '@efie/contract/core';
import { connection } from '../offline/connection';
import { describeReport, type Release } from './describe-report';

// Long enough for a page's widgets to share its request.
const delayMilliseconds = 1000;

const told = new Set<string>();
let waiting: Report[] = [];

const mayBeTheSignal = ({ kind }: Report) => ['not-loaded', 'slow', 'reported'].includes(kind);

function send() {
  // What a lost connection explains is no fault of a release.
  if (connection.current() === 'offline') waiting = waiting.filter((each) => !mayBeTheSignal(each));
  if (waiting.length === 0 || !navigator.onLine) return;
  navigator.sendBeacon(reportsPath, JSON.stringify(waiting.splice(0)));
}

addEventListener('online', send);
addEventListener('pagehide', send);
// A phone may end a hidden tab without any other warning.
document.addEventListener('visibilitychange', send);

/** A tab tells each thing once, and falls silent after `mostReports`. */
export function queueReport(kind: Report['kind'], release?: Release, error?: unknown) {
  const report = describeReport(kind, release, error);
  const key = JSON.stringify(report);
  if (!report || told.has(key) || told.size >= mostReports) return;

  told.add(key);
  if (waiting.push(report) === 1) setTimeout(send, delayMilliseconds);
}
