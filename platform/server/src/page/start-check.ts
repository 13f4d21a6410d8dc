import { reportsPath, tagHookName, type Descriptor, type SiteConfig } from '@efie/contract/core';
import { html } from 'hono/html';
import { siteFileUrl } from '../site-files/site-files';

/** Names the release of the shell that did not start in the last attempt at this page. */
export const failedShellParameter = 'efie-failed-shell';

/**
 * A shell that does not load cannot replace itself. This script notices that its code has not run or
 * its tokens are missing, reports that, and asks for the page once more, naming the release. It is
 * sent to every visitor, which is why it is explained here.
 */
export function startCheckTag({ release }: Descriptor) {
  return html`<script
    defer
    src="${siteFileUrl('start-check.js')}"
    data-release="${release}"
    data-started="${tagHookName}"
    data-parameter="${failedShellParameter}"
    data-reports="${reportsPath}"
  ></script>`;
}

/** Shown when the second attempt fails too. */
export function notStartedNotice({ siteName, phone }: SiteConfig) {
  return html`<p id="efie-not-started" role="alert" hidden>
    ${siteName} could not be loaded. Check your connection and reload the page, or call ${phone}.
  </p>`;
}
