import {
  openingElementId,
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
 * 1. It applies the opening's stylesheets and shows it. Linked in the HTML, a remote's stylesheet
 *    that hung would hold up the whole page.
 * 2. It runs the shell once that is painted, waiting 600 ms at most, because a slow phone paints nothing
 *    while the shell starts. The shell's code is being downloaded all the while.
 * 3. A shell that does not load cannot replace itself. If its code has not run or its tokens are
 *    missing, this reports that, and asks for the page once more, naming the release.
 */
export function startScriptTag({ release }: Descriptor) {
  return html`<script
    defer
    fetchpriority="high"
    src="${siteFileUrl('start.js')}"
    data-release="${release}"
    data-started="${tagHookName}"
    data-parameter="${failedShellParameter}"
    data-opening="${openingElementId}"
    data-reports="${reportsPath}"
  ></script>`;
}

/** Shown when the second attempt fails too, or by the shell's stylesheet if nothing starts. */
export function notStartedNotice({ siteName, phone }: SiteConfig) {
  return html`<p id="efie-not-started" role="alert" hidden>
    ${siteName} could not be loaded. Check your connection and reload the page, or call ${phone}.
  </p>`;
}
