import type { Descriptor } from '@efie/contract/core';
import { checkMix } from './check-mix';
import type { Facts, Fault, Mix } from './rule';

/** An app that a change leaves as it is. */
export interface Bystander {
  current: Descriptor;
  canary?: Descriptor;
}

interface Company {
  mix: Mix;
  canaries: string[];
}

/** Every choice between current and canary, those with the fewest canaries first. */
function companiesOf(bystanders: Bystander[]): Company[] {
  const companies = bystanders.reduce<Company[]>(
    (found, { current, canary }) =>
      found.flatMap(({ mix, canaries }) => [
        { mix: [...mix, current], canaries },
        ...(canary ? [{ mix: [...mix, canary], canaries: [...canaries, canary.app] }] : []),
      ]),
    [{ mix: [], canaries: [] }],
  );
  return companies.sort((first, second) => first.canaries.length - second.canaries.length);
}

/** Checks the swap of some releases for others in every mix that a visitor can get. */
export function checkEveryMix(
  bystanders: Bystander[],
  { leaving, arriving }: { leaving: Mix; arriving: Mix },
  facts: Facts = {},
): Fault[] {
  const faults = new Map<string, Fault>();
  for (const { mix, canaries } of companiesOf(bystanders)) {
    const audience = canaries.length
      ? ` This affects visitors who get the canary of ${canaries.join(' and ')}.`
      : '';
    for (const fault of checkMix([...mix, ...leaving], [...mix, ...arriving], facts)) {
      if (faults.has(fault.message)) continue;
      faults.set(fault.message, { ...fault, message: fault.message + audience });
    }
  }
  return [...faults.values()];
}
