import { links } from './links';
import { migrations } from './migrations';
import { routerExports } from './router-exports';
import { routes } from './routes';
import type { Facts, Fault, Mix } from './rule';
import { sharedLibraries } from './shared-libraries';
import { size } from './size';
import { slots } from './slots';

const rules = [sharedLibraries, routerExports, routes, links, slots, migrations, size];

/** The gate: what would break for a visitor who got `after` in place of `before`. */
export function checkMix(before: Mix, after: Mix, facts: Facts = {}): Fault[] {
  return rules.flatMap((rule) => rule(before, after, facts));
}
