import type { Descriptor } from '@efie/contract/core';
import { LRUCache } from 'lru-cache';
import type { Markup } from './render-page';
import { usedRules } from './used-rules';

export type ReadText = (release: Descriptor, file: string) => Promise<string | undefined>;

export interface PageStyles {
  inline: string;
  /** Those whose text the server does not have, which is so under `efie dev`. */
  linked: [Descriptor, string][];
}

const pickers = new LRUCache<string, ReturnType<typeof usedRules>>({ max: 30 });

const valuesOf = (attribute: RegExp, html: string) =>
  new Set([...html.matchAll(attribute)].flatMap(([, values = '']) => values.split(' ')));

/**
 * The styles that go into the HTML, since asking for them would cost a round trip before any paint:
 * the shell's whole, and of each remote's only what this markup uses. The rest comes with its code.
 */
export async function pageStyles(read: ReadText, shell: Descriptor, { html, parts }: Markup) {
  const classes = valuesOf(/ class="([^"]*)"/g, html);
  const files = new Map([[shell, new Set(shell.entry)]]);
  for (const { descriptor, module = '' } of parts) {
    files.set(
      descriptor,
      new Set([...(files.get(descriptor) ?? []), ...(descriptor.modules[module] ?? [])]),
    );
  }

  const styles: PageStyles = { inline: '', linked: [] };
  for (const [release, names] of files) {
    for (const file of [...names].filter((name) => name.endsWith('.css'))) {
      const [hash, text] = [release.files[file], await read(release, file)];
      if (!hash || !text) styles.linked.push([release, file]);
      else if (release === shell) styles.inline += text;
      else {
        if (!pickers.has(hash)) pickers.set(hash, usedRules(text));
        styles.inline += pickers.get(hash)?.(classes);
      }
    }
  }
  for (const height of valuesOf(/ data-reserved="([\d.]+)"/g, html)) {
    styles.inline += `[data-reserved="${height}"]{min-height:${height}px}`;
  }
  return { ...styles, inline: styles.inline.replaceAll('</', '<\\/') };
}
