import { execFile } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { promisify } from 'node:util';
import { noMigrationsDir, preparedDataFolder } from '../../testing/prepared-folder';

test("the database leaves the process's exit code alone", async () => {
  const dataDir = await preparedDataFolder(noMigrationsDir);
  const script = `
    const { openPglite } = await import('${new URL('pglite.ts', import.meta.url)}');
    process.exitCode = 3;
    const engine = await openPglite(process.argv[1] + '/database');
    await engine.owner.query('select 1 / 0').catch(() => {});
    await engine.close();
  `;
  const command = ['--import', 'tsx', '--input-type=module', '-e', script, dataDir];
  await expect(promisify(execFile)(process.execPath, command)).rejects.toMatchObject({ code: 3 });
  await rm(dataDir, { recursive: true });
});
