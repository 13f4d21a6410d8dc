import { shellApp, type Report } from '@efie/contract/core';

export type Release = Pick<Report, 'app' | 'release'>;

const releaseFile =
  /\/releases\/([\w-]+)\/([^/\s]+)\/([\w.~@-]*\w)(?:\?retry=\d+)?(?::(\d+:\d+))?/g;

/** The release files that an error names, innermost first. */
function placesIn({ message, stack = '' }: Error) {
  return [...`${message}\n${stack}`.matchAll(releaseFile)].map(
    ([, app = '', release = '', file, position]) => ({ app, release, file, position }),
  );
}

/** Nothing for an error of no release, such as a browser extension's. */
export function describeReport(
  kind: Report['kind'],
  known?: Release,
  error?: unknown,
): Report | undefined {
  const places = error instanceof Error ? placesIn(error) : [];
  // The shell provides React, so it is in the stack of most faults that are not its own.
  const culprit = known ?? places.find(({ app }) => app !== shellApp) ?? places[0];
  if (!culprit) return undefined;

  const { app, release } = culprit;
  const place = places.find((each) => each.app === app && each.release === release);
  const name = error instanceof Error ? /^\w{1,20}Error$/.exec(error.name)?.[0] : undefined;
  return { app, release, kind, name, file: place?.file, position: place?.position };
}
