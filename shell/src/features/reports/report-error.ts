import type { Descriptor, ErrorKind } from '@efie/contract/core';
import { report } from './report';

/** Every fault is told with the app and release that it belongs to. */
export function reportError(descriptor: Descriptor, error: unknown, kind: ErrorKind = 'reported') {
  console.error(`[${descriptor.app} ${descriptor.release}]`, error);
  report(kind, descriptor, error);
}
