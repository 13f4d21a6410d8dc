import {
  openingElementId,
  releaseUrl,
  type Boot,
  type Descriptor,
  type OpeningBlank,
} from '@efie/contract/core';
import { html, raw } from 'hono/html';
import { readChecked } from '../live/checked-file';
import type { LiveSite } from '../live/live-site';
import { withinDeadline } from '../within-deadline';
import type { MatchedRoute } from './match-route';
import { leadImageOf } from './picture-preloads';
import { summaryOf } from './sharing-tags';

const deadlineMilliseconds = 250;

async function readOpening(site: LiveSite, release: Descriptor, file?: string) {
  // A development build has no files.
  if (!file || !Object.hasOwn(release.files, file)) return undefined;
  const reading = () =>
    withinDeadline(readChecked(site.store, release, file), deadlineMilliseconds);
  const checked = site.files.get(release, file) ?? (await reading().catch(() => undefined));
  return checked?.plain.toString();
}

/** In one pass, so that a title which looks like a blank stays as it was written. */
function fill(opening: string, values: Record<OpeningBlank, string | undefined>) {
  const texts = new Map(Object.entries(values));
  return opening
    .split(/\{\{(\w+)\}\}/)
    .map((part, index) => (index % 2 === 0 ? raw(part) : texts.get(part)));
}

/** The top of the page, if its route and the shell both have an opening. A page does without it. */
export async function openingOf(site: LiveSite, boot: Boot, { descriptor, route }: MatchedRoute) {
  const { config, registry, firstData } = boot;
  if (!route.opening || (route.data && !firstData?.result.found)) return undefined;

  const [header, page] = await Promise.all([
    readOpening(site, registry.shell, registry.shell.opening),
    readOpening(site, descriptor, route.opening),
  ]);
  if (!header || !page) return undefined;

  const { title, description } = summaryOf(boot, route);
  const values = { siteName: config.siteName, title, description, leadImage: leadImageOf(boot) };
  // It is about to be replaced, which would lose a screen reader's place.
  return html`<div id="${openingElementId}" hidden inert aria-hidden="true">
    ${fill(header, { ...values, files: releaseUrl(registry.shell) })}
    ${fill(page, { ...values, files: releaseUrl(descriptor) })}
  </div>`;
}
