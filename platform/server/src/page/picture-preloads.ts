import { releaseUrl, type Boot, type Descriptor } from '@efie/contract/core';
import { html } from 'hono/html';
import { pictureAddress } from './picture-address';

const preload = (url: string, media = 'all') =>
  html`<link rel="preload" as="image" href="${url}" media="${media}" fetchpriority="high" />`;

export const leadImageOf = ({ firstData }: Boot) => pictureAddress(firstData?.result.leadImage);

/** Without these, a page's first picture would be asked for only once its code had run. */
export function picturePreloads(boot: Boot, owner: Descriptor, module: string) {
  const imported = owner.pictures?.[module] ?? [];
  const lead = leadImageOf(boot);
  return [
    ...imported.map((file) => preload(releaseUrl(owner, file))),
    lead && preload(lead, '(width < 48rem)'),
  ];
}
