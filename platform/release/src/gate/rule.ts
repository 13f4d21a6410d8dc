import { shellApp, type Descriptor } from '@efie/contract/core';

/** What one visitor gets: a release of the shell and of each remote that is switched on. */
export type Mix = Descriptor[];

export type RuleName =
  | 'shared-libraries'
  | 'router-exports'
  | 'routes'
  | 'links'
  | 'slots'
  | 'migrations'
  | 'size'
  | 'rendering';

export interface Fault {
  rule: RuleName;
  /** Who would break. */
  app: string;
  /** A whole sentence that names that app and says why. */
  message: string;
}

/** What descriptors cannot tell. A rule whose fact is left out is not applied. */
export interface Facts {
  /** By file name without `.sql`. */
  appliedMigrations?: ReadonlySet<string>;
  /** The bytes that are sent for one file of a release. */
  sizeOf?: (release: Descriptor, file: string) => number;
  isRollback?: boolean;
}

/** Gives only what the change would break: a fault that is live already must not block a rescue. */
export type Rule = (before: Mix, after: Mix, facts: Facts) => Fault[];

/** A fault, with what it is about: that stays the same when only a detail of its message changes. */
type Finding = Omit<Fault, 'rule'> & { subject: string };

/** Makes a rule out of a search of one mix. */
export function whenNew(rule: RuleName, find: (mix: Mix, facts: Facts) => Finding[]): Rule {
  const keyOf = ({ app, subject }: Finding) => `${app} ${subject}`;
  return (before, after, facts) => {
    const known = new Set(find(before, facts).map(keyOf));
    return find(after, facts)
      .filter((finding) => !known.has(keyOf(finding)))
      .map(({ app, message }) => ({ rule, app, message }));
  };
}

export const releaseOf = (mix: Mix, name: string) => mix.find(({ app }) => app === name);

export const shellOf = (mix: Mix) => releaseOf(mix, shellApp);
