import { shellApp, type Descriptor } from '@efie/contract/core';
import { fixedSegments, overlap } from './path-patterns';
import { releaseOf, whenNew, type Mix, type Rule } from './rule';

/** The server answers these before it looks for a page. */
const serverPaths = /^\/(_|(releases|healthz)(\/|$)|(auth|rest|storage|realtime)\/v1(\/|$))/i;

const claimsOf = ({ app, routes, redirects }: Descriptor) => [
  ...routes.map(({ path }) => ({ app, path, isRedirect: false })),
  ...redirects.map(({ from }) => ({ app, path: from, isRedirect: true })),
];

type Claim = ReturnType<typeof claimsOf>[number];

/** The shell may take a corner out of a remote's pattern, as its console does out of `/admin/:tab`. */
const isCarvedOut = (own: Claim, other: Claim) =>
  own.app === shellApp && fixedSegments(own.path) > fixedSegments(other.path) && !other.isRedirect;

const clash = (first: Claim, second: Claim) =>
  first.app !== second.app &&
  overlap(first.path, second.path) &&
  !isCarvedOut(first, second) &&
  !isCarvedOut(second, first);

const clashes = whenNew('routes', (mix) =>
  mix.flatMap(claimsOf).flatMap((claim, index, claims) => {
    const { app, path } = claim;
    if (serverPaths.test(path)) {
      const message = `${app} could never show ${path}, because the server answers that address itself.`;
      return [{ app, subject: path, message }];
    }
    return claims
      .slice(0, index)
      .filter((owner) => clash(owner, claim))
      .map((owner) => ({
        app: owner.app,
        subject: `${owner.path} ${app} ${path}`,
        message: `${owner.app} owns ${owner.path}, and ${app} would claim ${path} too.`,
      }));
  }),
);

/** An address has one owner. Apps that do not change go first, so that they are named as the owners. */
export const routes: Rule = (before, after, facts) => {
  const changes = (app: string) =>
    !before.some(
      (release) => release.app === app && release.release === releaseOf(after, app)?.release,
    );
  const ownersFirst = (mix: Mix) =>
    mix.toSorted(
      (first, second) =>
        Number(changes(first.app)) - Number(changes(second.app)) ||
        first.app.localeCompare(second.app),
    );
  return clashes(ownersFirst(before), ownersFirst(after), facts);
};
