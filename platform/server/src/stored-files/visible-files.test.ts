import { visibleFiles } from './visible-files';

/** A database that answers only when it is told to. */
function slowDatabase() {
  const calls = [];
  const fetch = async (request) => {
    const { files } = await request.json();
    return new Promise((resolve) => calls.push({ files, answer: resolve }));
  };
  async function call(index) {
    while (!calls[index]) await new Promise(setImmediate);
    return calls[index];
  }
  const site = { backend: { fetch, publishableKey: 'key' }, config: { siteUrl: 'http://site' } };
  return { call, find: visibleFiles(site) };
}

const shown = { version: '1', isPublic: true };

test('requests that arrive during a call share the next, and never its older answer', async () => {
  const { call, find } = slowDatabase();
  const early = find('a');
  const first = await call(0);
  const late = [find('a')];
  // A login has a line of its own, and its call shows that the time to gather has passed.
  const owners = find('a', 'login');
  (await call(1)).answer(Response.json({}));
  await owners;
  late.push(find('a'), find('b'));

  first.answer(Response.json({ a: shown }));
  const next = await call(2);
  next.answer(Response.json({ b: shown }));

  expect(next.files).toEqual(['a', 'b']);
  expect(await early).toEqual({ name: 'a', ...shown });
  expect(await Promise.all(late)).toEqual([undefined, undefined, { name: 'b', ...shown }]);
});

test('a call names 100 files at most, and its failure is not the next one’s', async () => {
  const { call, find } = slowDatabase();
  const found = Promise.allSettled(Array.from({ length: 101 }, (_none, name) => find(`${name}`)));

  (await call(0)).answer(new Response(null, { status: 503 }));
  (await call(1)).answer(Response.json({ 100: shown }));

  expect((await found).map(({ status }) => status).slice(99)).toEqual(['rejected', 'fulfilled']);
});
