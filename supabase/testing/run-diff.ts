import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const cwd = fileURLToPath(new URL('..', import.meta.url));

/** `npm run db:diff`, without writing the types. */
export const diff = (...words: string[]) =>
  new Promise<{ failed: boolean; output: string }>((resolve) =>
    execFile('npm', ['run', '--silent', 'diff', '--', ...words], { cwd }, (error, out, errors) =>
      resolve({ failed: Boolean(error), output: out + errors }),
    ),
  );
