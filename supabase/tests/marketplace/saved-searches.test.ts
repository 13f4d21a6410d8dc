import { anonymousClient, ownerQuery, queuedMailsTo, runJob, confirmedUser } from '../../testing';
import {
  checkViolation,
  landlord,
  permissionDenied,
  publish,
  suspend,
  uniqueWord,
} from '../fixtures';

let owner;
beforeAll(async () => {
  owner = await landlord();
});

const searches = ({ client }) => client.from('saved_searches');
const save = (user, query, columns = {}) =>
  searches(user).insert({ name: 'Mine', query, ...columns });
const listOf = async ({ client }) =>
  (await client.rpc('saved_search_list', undefined, { get: true }).throwOnError()).data;

describe('a saved search', () => {
  test('is kept once, whatever its page and order, with its count of matches', async () => {
    const [user, search] = [await confirmedUser(), uniqueWord()];
    await publish(owner, { title: search });
    await save(user, { search, type: 'buy', page: '3', location: '' }).throwOnError();

    expect((await save(user, { type: 'buy', search, sort: 'newest' })).error.code).toBe('23505');
    const [saved, ...rest] = await listOf(user);
    expect(saved).toMatchObject({ isMailed: true, total: 1, filters: { search, type: 'buy' } });
    expect([saved.query, rest]).toEqual([{ search, type: 'buy' }, []]);
  });

  test("is its user's alone, and a suspended user saves none", async () => {
    const [user, other] = await Promise.all([confirmedUser(), confirmedUser()]);
    await save(user, {}).throwOnError();
    await searches(other).update({ name: 'Taken' }).eq('user_id', user.id);
    await searches(other).delete().eq('user_id', user.id);
    expect([await listOf(other), (await searches(other).select()).data]).toEqual([[], []]);
    expect(await listOf(user)).toMatchObject([{ name: 'Mine' }]);

    await suspend(other);
    const refused = await Promise.all([
      save(other, {}),
      save({ client: anonymousClient() }, {}),
      save(user, { type: 'rent' }, { user_id: other.id }),
      searches(user).update({ mailed_since: '2000-01-01' }).eq('user_id', user.id),
    ]);
    expect(refused.map(({ error }) => error?.code)).toEqual([
      'PT403',
      ...Array(3).fill(permissionDenied),
    ]);
  });

  test.each([
    ['a blank name', {}, { name: ' \n' }],
    ['a long name', {}, { name: 'n'.repeat(81) }],
    ['a long query', { search: 'x'.repeat(10_000) }, {}],
    ['a query that is no object', ['rent'], {}],
  ])('is refused with %s', async (_case, query, columns) => {
    expect((await save(owner, query, columns)).error.code).toBe(checkViolation);
  });

  test('is one of twenty at most, even when they are saved at once', async () => {
    const user = await confirmedUser();
    const answers = await Promise.all(
      Array.from({ length: 21 }, (_, index) => save(user, { search: uniqueWord() + index })),
    );
    expect(answers.flatMap(({ error }) => error?.message ?? [])).toEqual([
      'You can keep up to 20 saved searches. Delete one to save another.',
    ]);
  });
});

describe('the digest', () => {
  async function searcher(filters = {}, made = confirmedUser()) {
    const [user, word] = [await made, uniqueWord()];
    await save(user, { search: `"${word}"`, ...filters }).throwOnError();
    const list = (title, columns = {}) => publish(owner, { title, description: word, ...columns });

    let read = 0;
    async function mailOfRun() {
      await runJob('private.send_search_digests');
      const mails = (await queuedMailsTo(user.email)).slice(read);
      read += mails.length;
      return mails;
    }
    async function nextDay() {
      await ownerQuery(
        `update private.digest_turns set due_at = due_at - interval '1 day' where user_id = $1`,
        [user.id],
      );
      return mailOfRun();
    }
    return { user, word, list, mailOfRun, nextDay };
  }

  test('names a new match once, at most daily, and is silent when nothing is new', async () => {
    const { list, mailOfRun, nextDay } = await searcher();
    expect(await nextDay()).toEqual([]);

    const { id } = await list('First\nhouse', { price: 50_000_000, location: 'Osu' });
    expect(await mailOfRun()).toEqual([]);
    expect(await nextDay()).toMatchObject([
      {
        subject: '1 new property matches your saved searches',
        body: 'Mine (1 new)\n- First house · Osu · GH₵500,000',
        link: `/properties/${id}`,
        topic: 'saved-searches',
      },
    ]);

    for (const status of ['Withdrawn', 'Available']) {
      await owner.client.from('properties').update({ status }).eq('id', id);
    }
    expect(await nextDay()).toEqual([]);
  });

  test('leaves out what was there before, drafts, and the listings of its reader', async () => {
    const { user, word, list, nextDay } = await searcher({}, landlord());
    const older = await list('Older');
    await ownerQuery(
      `update public.properties set published_at = now() - interval '1 day' where id = $1`,
      [older.id],
    );
    await list('Draft', { status: 'Draft' });
    await publish(user, { title: word });
    expect(await nextDay()).toEqual([]);
  });

  test('does not miss a listing that comes to match after a digest has passed it by', async () => {
    const { list, nextDay } = await searcher({ maxPrice: '1000' });
    const { id } = await list('Reduced', { price: 200_000 });
    expect(await nextDay()).toEqual([]);

    await owner.client.from('properties').update({ price: 90_000 }).eq('id', id);
    expect(await nextDay()).toMatchObject([{ body: 'Mine (1 new)\n- Reduced · GH₵900' }]);
  });

  test('is one mail for all searches, which names ten of each and counts the rest', async () => {
    const { user, word, list, nextDay } = await searcher({ type: 'land' });
    await save(user, { search: `"${word}"` }, { name: 'Anything' });
    await list('Plot', { category: 'Land' });
    await Promise.all(Array.from({ length: 12 }, () => list('House')));

    expect(await nextDay()).toMatchObject([
      {
        subject: '13 new properties match your saved searches',
        body: `Mine (1 new)\n- Plot · Price on request\n\nAnything (12 new)\n${'- House · Price on request\n'.repeat(10)}and 2 more`,
        link: '/dashboard/saved-searches',
      },
    ]);
  });

  test('stops while its mail is off, and starts afresh when it is on again', async () => {
    const { user, list, nextDay } = await searcher();
    const setMail = (is_mailed) => searches(user).update({ is_mailed }).eq('user_id', user.id);
    await setMail(false);
    await list('Meanwhile');
    expect(await nextDay()).toEqual([]);

    await setMail(true);
    await list('Afterwards');
    expect(await nextDay()).toMatchObject([
      { body: 'Mine (1 new)\n- Afterwards · Price on request' },
    ]);
  });

  test('stops for every search after its unsubscribe link, until one is switched on', async () => {
    const { user, list, nextDay } = await searcher();
    await save(user, { search: uniqueWord() }, { name: 'Other' });
    await list('Before');
    const [{ unsubscribe_link: link }] = await nextDay();
    const token = link.split('=')[1];
    await anonymousClient()
      .rpc('set_mail_subscription', { token, subscribed: false })
      .throwOnError();
    const switches = async () => (await listOf(user)).map(({ isMailed }) => isMailed);
    await searches(user).update({ name: 'Renamed' }).eq('name', 'Other');
    expect(await switches()).toEqual([false, false]);

    await searches(user).update({ is_mailed: true }).eq('name', 'Mine');
    await list('After');
    expect(await switches()).toEqual([false, true]);
    await nextDay();
    expect(await queuedMailsTo(user.email)).toMatchObject([
      { body: 'Mine (1 new)\n- After · Price on request' },
    ]);
  });
});
