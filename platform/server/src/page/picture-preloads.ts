import { releaseUrl, type Boot, type Descriptor } from '@efie/contract/core';
import { html } from 'hono/html';

const preload = (url: string, media = 'all') =>
  html`<link rel="preload" as="image" href="${url}" media="${media}" fetchpriority="high" />`;

export function leadImageOf({ config, firstData }: Boot) {
  const lead = firstData?.result.leadImage;
  if (!lead || !URL.canParse(lead, config.supabaseUrl)) return undefined;
  return new URL(lead, config.supabaseUrl).href;
}

/** Without these, a page's first picture would be asked for only once its code had run. */
export function picturePreloads(boot: Boot, owner: Descriptor, module: string) {
  const imported = owner.pictures?.[module] ?? [];
  const lead = leadImageOf(boot);
  return [
    ...imported.map((file) => preload(releaseUrl(owner, file))),
    lead && preload(lead, '(width < 48rem)'),
  ];
}
