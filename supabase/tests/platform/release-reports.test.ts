import { ownerQuery, runJob, serviceClient } from '../../testing';
import { uniqueWord } from '../fixtures';

const record = (app, tallies) =>
  serviceClient()
    .rpc('record_release_reports', {
      tallies: tallies.map((tally) => ({ app, release: 'a', detail: '', count: 1, ...tally })),
    })
    .throwOnError();

const health = async (app) => (await serviceClient().rpc('release_health', { app_name: app })).data;

test('tallies add up by release, and past 50 different errors only their kind is kept', async () => {
  const app = uniqueWord();
  const errors = Array.from({ length: 60 }, (_, line) => ({
    kind: 'crashed',
    detail: `a.js:${line}:1`,
  }));
  await record(app, [{ kind: 'load', count: 70 }, ...errors]);
  await record(app, [{ kind: 'load', count: 5 }, errors[3], { kind: 'load', release: 'b' }]);

  const [first, second] = await health(app);
  expect(first).toMatchObject({ release: 'a', loads: 75, errors: 61 });
  expect(first.faults).toHaveLength(51);
  expect(first.faults.slice(0, 2)).toMatchObject([
    { kind: 'crashed', detail: '', count: 10 },
    { kind: 'crashed', detail: 'a.js:3:1', count: 2 },
  ]);
  expect(second).toEqual({ app, release: 'b', loads: 1, errors: 0, faults: [] });
});

test('a release is forgotten 90 days after the last word about it', async () => {
  const app = uniqueWord();
  await record(app, [{ kind: 'slow' }, { kind: 'slow', release: 'b' }]);
  await ownerQuery(
    `update private.release_reports set last_at = now() - interval '91 days' where app = $1`,
    [app],
  );
  await record(app, [{ kind: 'load' }]);
  await runJob('private.prune_release_reports');

  expect(await health(app)).toMatchObject([{ release: 'a', loads: 1, errors: 1 }]);
});
