import { releaseUrl, type Boot, type Descriptor } from '@efie/contract/core';
import { html } from 'hono/html';
import { backendPicture } from './backend-picture';

const preload = (url: string, media = 'all') =>
  html`<link rel="preload" as="image" href="${url}" media="${media}" fetchpriority="high" />`;

export const leadImageOf = ({ config, firstData }: Boot) =>
  backendPicture(firstData?.result.leadImage, config);

/** Without these, a page's first picture would be asked for only once its code had run. */
export function picturePreloads(boot: Boot, owner: Descriptor, module: string) {
  const imported = owner.pictures?.[module] ?? [];
  const lead = leadImageOf(boot);
  return [
    ...imported.map((file) => preload(releaseUrl(owner, file))),
    lead && preload(lead, '(width < 48rem)'),
  ];
}
