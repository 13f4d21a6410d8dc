import { ownerQuery, runJob } from '../../testing';
import { uniqueWord } from '../fixtures';

const attempt = (bucket, key = 'one') =>
  ownerQuery(`select private.limit_rate($1, $2, 3, '1 hour')`, [bucket, key]);

test('of many simultaneous attempts, only the allowed number pass', async () => {
  const bucket = uniqueWord();
  const results = await Promise.allSettled(Array.from({ length: 8 }, () => attempt(bucket)));
  const refusals = results.filter(({ status }) => status === 'rejected');
  expect(refusals).toHaveLength(5);
  expect(refusals[0].reason).toMatchObject({
    code: 'PT429',
    message: 'Too many attempts. Please try again later.',
  });
  await expect(attempt(bucket, 'another')).resolves.toBeDefined();
});

test('old attempts stop counting, and are pruned', async () => {
  const bucket = uniqueWord();
  await Promise.all([attempt(bucket), attempt(bucket), attempt(bucket)]);
  await ownerQuery(
    `update private.rate_uses set expires_at = expires_at - interval '1 hour' where bucket = $1`,
    [bucket],
  );
  await attempt(bucket);
  await runJob('private.prune_rate_uses');
  const kept = await ownerQuery('select id from private.rate_uses where bucket = $1', [bucket]);
  expect(kept).toHaveLength(1);
});
