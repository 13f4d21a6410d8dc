import { ReleaseError, type Releases } from '@efie/release';
import { findBuild } from './find-build';
import * as show from './show';

export interface CommandOptions {
  site?: string;
  json?: boolean;
  notes?: string;
  check?: boolean;
  percent?: number;
  end?: boolean;
  confirm?: boolean;
  limit?: number;
  before?: number;
  keep?: number;
  days?: number;
  dryRun?: boolean;
}

interface Answer {
  json: unknown;
  text: string;
  /** The question was answered, and the answer is no. */
  isRefused?: boolean;
}

type Run = (releases: Releases, words: string[], options: CommandOptions) => Promise<Answer>;

const answer = <Value>(json: Value, describe: (value: Value) => string): Answer => ({
  json,
  text: describe(json),
});

export async function named(releases: Releases, [app = '', release = '']: string[]) {
  if (release !== 'latest') return { app, release };
  const latest = (await releases.list({ app })).apps[0]?.releases[0];
  if (!latest) throw new ReleaseError(`${app} has no published release.`, 'not-found');
  return { app, release: latest.release };
}

const onApp =
  (operation: 'rollback' | 'disable' | 'enable'): Run =>
  async (releases, [app = '']) =>
    answer(await releases[operation](app), show.outcome);

export const commands = {
  publish: async (releases, [source = ''], { notes }) =>
    answer(await releases.publish(await findBuild(source), { notes }), show.published),

  list: async (releases, [app], { check, json }) =>
    answer(await releases.list({ app, check, health: json }), show.overview),

  async check(releases, words) {
    const verdict = await releases.check(await named(releases, words));
    return { ...answer(verdict, show.verdict), isRefused: !verdict.passed };
  },

  promote: async (releases, words, { confirm }) =>
    answer(await releases.promote(await named(releases, words), { confirm }), show.outcome),

  async canary(releases, words, { percent = 0, end = false, confirm }) {
    const [app = '', release] = words;
    if (end === (release !== undefined)) {
      throw new ReleaseError('Name a release to start a canary, or give --end to withdraw it.');
    }
    const outcome = end
      ? releases.endCanary(app)
      : releases.canary(await named(releases, words), percent, { confirm });
    return answer(await outcome, show.outcome);
  },

  rollback: onApp('rollback'),
  disable: onApp('disable'),
  enable: onApp('enable'),

  history: async (releases, [app], { limit, before }) =>
    answer(await releases.history({ app, limit, before }), show.history),

  prune: async (releases, [app], { keep, days, dryRun }) =>
    answer(await releases.prune({ app, keep, days, dryRun }), (pruned) =>
      show.pruned(pruned, dryRun),
    ),
} satisfies Record<string, Run>;

export type ReleaseCommand = keyof typeof commands;
