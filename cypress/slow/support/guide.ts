import { exec } from 'node:child_process';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { checkout, cleanEnvironment } from '../../support/run-efie';

/** A code block, and the file name on the line that introduces it, if there is one. */
const block = /(?:^`([^`\n]+)`:\n\n)?^```\w+\n(.*?)^```$/gms;

/** The workspace's libraries are links to the checkout's, which an install would rewrite. */
const skipped = 'npm install';

/** Writes the files and runs the commands of one numbered step of the guide to adding a remote. */
export async function followGuide(step: number, workspace: string, settings = {}) {
  const guide = await readFile(join(checkout, 'docs/adding-a-remote.md'), 'utf8');
  const section = guide.split(/^## /m).find((text) => text.startsWith(`${step}. `)) ?? '';
  const blocks = [...section.matchAll(block)];
  if (blocks.length === 0) throw new Error(`Step ${step} of the guide has nothing to do.`);

  // npm tells the scripts that it runs which project they are in, and that is the checkout.
  const inherited = Object.entries(cleanEnvironment()).filter(([name]) => !/^npm_/i.test(name));
  const env = { ...Object.fromEntries(inherited), npm_config_offline: 'true', ...settings };

  for (const [, file, text = ''] of blocks) {
    if (file) {
      await mkdir(dirname(join(workspace, file)), { recursive: true });
      await writeFile(join(workspace, file), text);
      continue;
    }
    for (const command of text.split('\n').filter((line) => line && line !== skipped)) {
      await promisify(exec)(command, { cwd: workspace, env });
    }
  }
}
