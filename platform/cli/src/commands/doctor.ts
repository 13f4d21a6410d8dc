import { withService } from '../admin/with-service';
import { backendChecks } from '../doctor/backend-checks';
import { messageOf, type Finding } from '../doctor/finding';
import { outsideChecks } from '../doctor/outside-checks';
import { readSettings } from '../settings';

/** Gives the exit code, which is 1 when something must change. */
export async function doctor(environment = process.env, print = console.log) {
  const settings = readSettings(environment);
  let isWell = true;

  function tell(name: string, { found, change = [], consider }: Finding) {
    isWell &&= change.length === 0;
    print(`${(change.length > 0 ? 'FAIL' : consider ? 'note' : 'ok').padEnd(6)}${name}: ${found}`);
    for (const advice of [...change, consider].filter(Boolean)) print(`      ${advice}`);
  }
  const failure = (error: unknown) => ({
    found: messageOf(error),
    change: ['Check its settings, and then that it is running and migrated.'],
  });
  async function run(checks: Record<string, () => Promise<Finding>>) {
    for (const [name, check] of Object.entries(checks)) tell(name, await check().catch(failure));
  }

  await withService(settings, (service) => run(backendChecks(settings, service)), {
    migrateOnStart: false,
  }).catch((error: unknown) => tell('Database', failure(error)));
  await run(outsideChecks(settings));
  return Number(!isWell);
}
