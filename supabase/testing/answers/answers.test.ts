import { jest } from '@jest/globals';
import { anonymousClient, ownerQuery } from '..';
import { answerShapes } from './checking-fetch';
import { mismatches } from './shape';

async function renameKey(from, to) {
  const definition = "select pg_get_functiondef('private.market_counts'::regproc) as sql";
  const [{ sql }] = await ownerQuery(definition);
  await ownerQuery(sql.replace(`'${from}'`, `'${to}'`));
}

test("renaming a key in a function's answer is an error", async () => {
  const error = jest.spyOn(console, 'error').mockImplementation(() => undefined);
  await renameKey('rent', 'rentals');
  await anonymousClient().rpc('home_page');
  await renameKey('rentals', 'rent');

  expect(error.mock.calls).toEqual([
    [expect.stringMatching(/: home_page.data.counts.rent is missing$/)],
  ]);
  error.mockRestore();
});

test.each([
  [null, []],
  [{ label: 'News', isSubscribed: true, added: 1 }, []],
  [{ label: null, isSubscribed: 'yes' }, ['it.label is null', 'it.isSubscribed is "yes"']],
  [[], ['it.label is missing', 'it.isSubscribed is missing']],
])('as a mail subscription, %j has the faults %j', (answer, faults) => {
  expect(mismatches(answerShapes().mail_subscription, answer, 'it')).toEqual(faults);
});
