import { migrations } from './migrations';
import type { Facts, Fault, Mix } from './rule';

const rules = [migrations];

/** The gate: what would break for a visitor who got `after` in place of `before`. */
export function checkMix(before: Mix, after: Mix, facts: Facts = {}): Fault[] {
  return rules.flatMap((rule) => rule(before, after, facts));
}
