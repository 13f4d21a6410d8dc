import { overlap } from './path-patterns';
import { releaseOf, type Mix, type Rule } from './rule';

const ownerOf = (link: string) => link.replace(/[.@].*/, '');
const targetOf = (mix: Mix, link: string) => mix.map(({ links }) => links[link]).find(Boolean);

function leadsToPage(mix: Mix, link: string) {
  const target = targetOf(mix, link)?.replace(/[?#].*/, '');
  const paths = mix.flatMap(({ routes, redirects }) => [
    ...routes.map(({ path }) => path),
    ...redirects.map(({ from }) => from),
  ]);
  return target !== undefined && paths.some((path) => overlap(path, target));
}

function whyBroken(before: Mix, after: Mix, app: string, link: string) {
  const owner = ownerOf(link);
  if (targetOf(after, link)) {
    const losesPage = leadsToPage(before, link) && !leadsToPage(after, link);
    return losesPage && `but no page would be left at ${targetOf(after, link)}`;
  }
  if (targetOf(before, link)) return `which ${owner} would no longer offer`;

  // A link to an app that is off, or not released yet, is left out of the page until that app is on.
  const isNewUse = !releaseOf(before, app)?.usesLinks.includes(link);
  return isNewUse && releaseOf(after, owner) && `which ${owner} does not offer`;
}

/** A destination that another app links to stays, in the version that it asks for. */
export const links: Rule = (before, after) =>
  after.flatMap(({ app, usesLinks }) =>
    usesLinks.flatMap((link) => {
      const reason = whyBroken(before, after, app, link);
      return reason ? [{ rule: 'links', app, message: `${app} links to ${link}, ${reason}.` }] : [];
    }),
  );
