import {
  pressesName,
  sessionKey,
  reportsPath,
  tagHookName,
  type Descriptor,
  type SiteConfig,
} from '@efie/contract/core';
import { html } from 'hono/html';
import { siteFileUrl } from '../site-files/site-files';

/** Names the release of the shell that did not start in the last attempt at this page. */
export const failedShellParameter = 'efie-failed-shell';

/**
 * This script is sent to every visitor, which is why it is explained here. It does three things:
 *
 * 1. It marks a member's page, and keeps what is pressed inside `[data-waiting]` for the shell to press
 *    again after hydration. Until that begins, popovers and forms that make an address work by themselves.
 * 2. It runs the shell once the page is painted, because a slow phone paints nothing while the shell starts.
 * 3. A shell that does not load cannot replace itself. If its code has not run or its tokens are
 *    missing, this reports that, and asks for the page once more, naming the release.
 */
export function startScriptTag({ release }: Descriptor) {
  return html`<script
    async
    fetchpriority="high"
    src="${siteFileUrl('start.js')}"
    data-release="${release}"
    data-started="${tagHookName}"
    data-parameter="${failedShellParameter}"
    data-presses="${pressesName}"
    data-session="${sessionKey}"
    data-reports="${reportsPath}"
  ></script>`;
}

/** Shown when the second attempt fails too, or by the shell's stylesheet if nothing starts. */
export function notStartedNotice({ siteName, phone }: SiteConfig) {
  return html`<p id="efie-not-started" role="alert" hidden>
    ${siteName} could not be loaded. Check your connection and reload the page, or call ${phone}.
  </p>`;
}
