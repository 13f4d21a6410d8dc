import { serverFile, type Descriptor, type RenderJob } from '@efie/contract/core';
import { Mutex, withTimeout } from 'async-mutex';
import { LRUCache } from 'lru-cache';
import { withinDeadline } from '../within-deadline';
import { startSandbox, type Code, type Sandbox } from './sandbox';

/** A job takes a few milliseconds. This is for the first one, on a machine that is busy. */
const deadlineMilliseconds = 2000;
const longestWaitMilliseconds = 3000;
const firstRestMilliseconds = 30_000;

/** The hash of a release's server bundle, if it has one. */
export const bundleOf = (release: Descriptor): string | undefined => release.files[serverFile];

export type ReadCode = (release: Descriptor) => Promise<Code>;

interface Running {
  sandbox: Sandbox;
  bundles: (string | undefined)[];
  /** What was live when it started. */
  live: Descriptor[];
}

/**
 * One process, which holds the server code of what is live and is replaced whole when that changes.
 * Jobs take turns, so the one that hangs or runs out of memory is known.
 */
export function createRenderer(readCode: ReadCode) {
  const mutex = new Mutex();
  const turns = withTimeout(mutex, longestWaitMilliseconds, new Error('the renderer is busy'));
  const rests = new LRUCache<string, { length: number; until: number }>({ max: 200 });
  let running: Running | undefined;
  let isStopped = false;

  async function end() {
    await running?.sandbox.stop();
    running = undefined;
  }

  /** What brings the process down is left to the browser, for twice as long each time. */
  async function unlessResting<Result>(culprit: string, work: () => Promise<Result>) {
    const { length = firstRestMilliseconds / 2, until = 0 } = rests.get(culprit) ?? {};
    if (Date.now() < until) throw new Error('it stopped the renderer a short while ago');
    try {
      return await work();
    } catch (error) {
      rests.set(culprit, { length: length * 2, until: Date.now() + length * 2 });
      await end();
      throw error;
    }
  }

  async function holding(live: Descriptor[]) {
    if (running && live.every((release) => running?.bundles.includes(bundleOf(release))))
      return running;
    // Pages that were begun before a promotion still need the releases of that time.
    const held = [...new Set([...live, ...(running?.live ?? [])])];
    const code = await Promise.all(held.map(readCode));
    await end();
    const sandbox = await unlessResting(live.map(bundleOf).join(), () => startSandbox(code));
    return (running = { sandbox, bundles: held.map(bundleOf), live });
  }

  return {
    /** Gives the markup of `owner`'s part of a job. `mix` is this visitor's, and `live` everyone's. */
    render: (job: RenderJob, owner: Descriptor, mix: Descriptor[], live: Descriptor[]) =>
      turns.runExclusive(async () => {
        if (isStopped) throw new Error('the site is stopping');
        const { sandbox, bundles } = await holding(live.filter(bundleOf));
        const places = mix.map(
          (release) => [release.app, bundles.indexOf(bundleOf(release))] as const,
        );
        const culprit = `${bundleOf(owner)} ${job.widget?.module ?? job.boot.renderedModule}`;
        const { ok, text } = await unlessResting(culprit, () =>
          withinDeadline(
            sandbox.send({ job, bundleOf: Object.fromEntries(places) }),
            deadlineMilliseconds,
          ),
        );
        if (!ok) throw new Error(text);
        if (text.includes(' style="')) {
          throw new Error('it has a style attribute, which the content policy forbids');
        }
        return text;
      }),

    stop() {
      isStopped = true;
      return mutex.runExclusive(end);
    },
  };
}

export type Renderer = ReturnType<typeof createRenderer>;
