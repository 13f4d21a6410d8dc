import type { BrowserContext } from '@playwright/test';

const isOutside = ({ protocol, hostname }: URL) =>
  /^(http|ws)s?:$/.test(protocol) && !['localhost', '127.0.0.1', '[::1]'].includes(hostname);

/** Collects, from every tab, what a visitor's browser should never report or do. */
export async function watchProblems(context: BrowserContext): Promise<string[]> {
  const problems: string[] = [];

  context.on('console', (message) => {
    if (message.type() !== 'error') return;
    problems.push(`Console error: ${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (event) => problems.push(`Page error: ${event.error().message}`));
  context.on('request', (request) => {
    if (isOutside(new URL(request.url()))) problems.push(`Outside request: ${request.url()}`);
  });
  // The console stays silent when a library catches the error of a refused `eval`.
  await context.addInitScript(() =>
    document.addEventListener('securitypolicyviolation', (event) =>
      console.error(
        `Policy violation: ${event.effectiveDirective} refused ${event.blockedURI} in ${event.sourceFile}`,
      ),
    ),
  );
  return problems;
}
