import { releaseUrl, type Boot, type Descriptor } from '@efie/contract/core';
import { html } from 'hono/html';

const preload = (url: string, media = 'all') =>
  html`<link rel="preload" as="image" href="${url}" media="${media}" fetchpriority="high" />`;

/** Without these, a page's first picture would be asked for only once its code had run. */
export function picturePreloads({ config, firstData }: Boot, owner: Descriptor, module: string) {
  const imported = owner.pictures?.[module] ?? [];
  const lead = firstData?.result.leadImage;
  return [
    ...imported.map((file) => preload(releaseUrl(owner, file))),
    lead &&
      URL.canParse(lead, config.supabaseUrl) &&
      preload(new URL(lead, config.supabaseUrl).href, '(width < 48rem)'),
  ];
}
