// What a tab and the worker agree on. A tab may be of another release, so only add to this.
import { bootElementId, type Boot, type FirstData } from '@efie/contract/core';

export const appShellCache = 'efie-frame';

/** On the root element of a page that the worker answered for the network. */
export const keptAttribute = 'data-kept';

export type TabMessage =
  /** The server has just sent this tab its page. */
  | { type: 'opened'; version: string; firstData: FirstData | null }
  | { type: 'loaded'; addresses: string[] }
  | { type: 'logged-out' };

/** The worker tells a tab that it gave it a kept answer. */
export const copyShown = 'copy-shown';

/** Differs whenever a release, a switch or a setting does. */
export const versionOf = ({ config, registry: { shell, remotes } }: Boot) =>
  JSON.stringify([config, [shell, ...remotes].map(({ app, release }) => [app, release])]);

export function bootIn(page: string): Boot {
  const json = new RegExp(`id="${bootElementId}">(.*?)</script>`, 's').exec(page)?.[1];
  return JSON.parse(json ?? '') as Boot;
}
