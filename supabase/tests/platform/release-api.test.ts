import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { request as httpRequest } from 'node:http';
import { largestUploadBytes, packUpload, siteReleases } from '../../../platform/release/src';
import { sampleBuild } from '../../../platform/release/src/testing';
import { listen } from '../../../platform/server/src/listen';
import { testSite } from '../../../platform/server/src/testing/test-site';
import {
  backendUrl,
  notificationsOf,
  ownerQuery,
  publishableKey,
  secretKey,
  confirmedUser,
} from '../../testing';
import { admin as newAdmin, suspend } from '../fixtures';

let admin, owner, token, site, listener, url, team;
let isDatabaseUp = true;

const asAdmin = async (name, values) => (await admin.client.rpc(name, values).throwOnError()).data;
const issue = (label) =>
  asAdmin('issue_release_token', { app_name: 'mortgage', token_label: label });
const grant = (user, app = 'mortgage') =>
  asAdmin('grant_release_right', { app_name: app, address: user.email.toUpperCase() });
const loginOf = async ({ client }) => (await client.auth.getSession()).data.session.access_token;
const releasesOf = async (user) => siteReleases({ url, token: await loginOf(user) });
const storedFiles = () => readdir(site.folder.path, { recursive: true });
const mortgage = (release) => ({ app: 'mortgage', release });

async function send(operation, credential, body) {
  const response = await fetch(`${url}/_releases/${operation}`, {
    method: 'POST',
    headers: credential ? { authorization: `Bearer ${credential}` } : {},
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

function reachBackend(request) {
  if (!isDatabaseUp) return Promise.reject(new Error('down'));
  return fetch(new Request(backendUrl + new URL(request.url).pathname, request));
}

beforeAll(async () => {
  [admin, owner] = [await newAdmin(), await confirmedUser()];
  await grant(owner);
  token = await issue('Pipeline');

  site = await testSite({
    backend: { publishableKey, secretKey, handles: () => false, fetch: reachBackend },
  });
  await site.release({ app: 'marketplace', release: 'a' });
  await site.release(mortgage('a'));
  listener = await listen('127.0.0.1', 0);
  listener.serve({ fetch: site.fetch, upgrade: () => undefined });
  url = `http://127.0.0.1:${listener.port}`;
  team = siteReleases({ url, token });
});
afterAll(() => {
  listener.close();
  site.folder.remove();
});

test("a token takes its app through a release's whole life, under its own name", async () => {
  const build = sampleBuild(mortgage('b'));
  const by = 'mortgage token “Pipeline”';

  expect(await team.publish(build, { notes: 'Ɛfie' })).toMatchObject({
    isNew: true,
    notes: 'Ɛfie',
    publishedBy: by,
  });
  expect(await team.publish(build)).toMatchObject({ isNew: false });
  expect(await team.check(mortgage('b'))).toMatchObject({ passed: true });
  expect((await team.canary(mortgage('b'), 5)).live.canary).toEqual({ release: 'b', percent: 5 });
  await team.endCanary('mortgage');
  await expect(team.promote(mortgage('b'))).rejects.toMatchObject({ kind: 'conflict' });
  await team.promote(mortgage('b'), { confirm: true });
  await team.disable('mortgage');
  await team.enable('mortgage');
  expect((await team.rollback('mortgage')).live.current).toBe('a');

  expect((await team.list()).apps.map(({ app }) => app)).toEqual(['mortgage']);
  expect(await team.history({ limit: 6 })).toMatchObject(
    ['rollback', 'enable', 'disable', 'promote', 'end-canary', 'canary'].map((action) => ({
      action,
      by,
    })),
  );
  expect(new Set((await team.history()).map(({ app }) => app))).toEqual(new Set(['mortgage']));
});

test("the gate's refusal arrives with its reasons, checked against the real database", async () => {
  const migrations = ['20261225000710_platform_release_rights', '20990101000000_mortgage_later'];
  await team.publish(sampleBuild({ ...mortgage('early'), migrations }));

  await expect(team.promote(mortgage('early'))).rejects.toMatchObject({
    kind: 'refused',
    faults: [{ rule: 'migrations', message: expect.stringContaining('mortgage_later') }],
  });
});

describe('rights', () => {
  const operations = [
    ...['list', 'check', 'promote', 'canary', 'end-canary', 'rollback'],
    ...['disable', 'enable', 'history', 'prune', 'console', 'publish'],
  ];
  const other = { app: 'marketplace', release: 'a', percent: 5 };
  const body = { ...other, ...packUpload(sampleBuild({ app: 'marketplace', release: 'new' })) };

  test.each(operations)(
    "%s of another team's app is refused, and changes nothing",
    async (name) => {
      const before = await storedFiles();
      const credentials = [
        token,
        await loginOf(owner),
        undefined,
        'efie_0',
        'x.y.z',
        publishableKey,
      ];

      const answers = await Promise.all(credentials.map((each) => send(name, each, body)));

      expect(answers.map(({ status }) => status)).toEqual([403, 403, 401, 401, 401, 401]);
      expect(answers[0].message).toBe('This token can release only mortgage, and not marketplace.');
      expect(await storedFiles()).toEqual(before);
    },
  );

  test("a prune that names no app keeps to the token's own", async () => {
    await site.release({ app: 'content', release: 'a' });
    for (const release of ['b', 'c', 'd']) await site.release({ app: 'content', release });
    const everything = { keep: 0, days: 0, dryRun: true };

    const { removed } = await team.prune(everything);

    expect(new Set(removed.map(({ app }) => app))).toEqual(new Set(['mortgage']));
  });

  test('an admin may release any app, but only a token brings new code', async () => {
    const releases = await releasesOf(admin);

    expect((await releases.disable('marketplace')).changed).toBe(true);
    await releases.enable('marketplace');
    expect(await releases.history({ limit: 1 })).toMatchObject([{ by: admin.email }]);
    await expect(releases.publish(sampleBuild(mortgage('own')))).rejects.toMatchObject({
      kind: 'forbidden',
      message: "Publishing needs the team's token.",
    });
  });

  test("the console shows what is live of every app, and the releases of the user's own", async () => {
    const { apps } = await send('console', await loginOf(owner), {});
    const view = (name) => apps.find(({ app }) => app === name);

    expect(view('marketplace')).toMatchObject({
      mayRelease: false,
      live: { current: 'a' },
      releases: [],
    });
    expect(view('mortgage').releases[0].health).toEqual({ loads: 0, errors: 0, faults: [] });
  });

  test('a right counts from its grant to its withdrawal, and not during a suspension', async () => {
    const user = await confirmedUser();
    const status = async () => (await send('list', await loginOf(user), {})).status;
    const isOffered = async () => (await user.client.rpc('current_account')).data.mayRelease;
    expect([await status(), await isOffered()]).toEqual([403, undefined]);

    await grant(user);
    expect([await status(), await isOffered()]).toEqual([200, true]);
    expect(await notificationsOf(user.id)).toMatchObject([
      { message: 'You can now release mortgage' },
    ]);

    await asAdmin('withdraw_release_right', { app_name: 'mortgage', account: user.id });
    expect(await status()).toBe(403);

    await grant(user);
    await suspend(user);
    expect([await status(), await isOffered()]).toEqual([403, undefined]);
  });

  test('a token is stored nowhere, stops when it is revoked, and both steps are logged', async () => {
    const short = await issue('Short-lived');
    expect((await send('list', short, {})).status).toBe(200);
    const teams = await asAdmin('admin_release_teams');
    const listed = teams
      .flatMap(({ tokens }) => tokens)
      .find(({ label }) => label === 'Short-lived');
    const stored = await ownerQuery('select * from private.release_tokens');
    expect(listed.lastUsedAt).not.toBeNull();

    await asAdmin('revoke_release_token', { token_id: listed.id });

    expect((await send('list', short, {})).status).toBe(401);
    const { items } = await asAdmin('admin_log', { search: 'Short-lived' });
    expect(items.map(({ summary }) => summary)).toEqual([
      'Revoked release token “mortgage: Short-lived”',
      'Issued release token “mortgage: Short-lived”',
    ]);
    expect(JSON.stringify([teams, stored, items])).not.toContain(short.slice(5));
  });

  test('without the database nobody is let in, and the answer says to try again', async () => {
    isDatabaseUp = false;
    const attempt = team.disable('mortgage').finally(() => (isDatabaseUp = true));

    await expect(attempt).rejects.toMatchObject({ kind: 'unavailable' });
  });

  test.each([
    ['register_app', { app_name: '../shell' }, 'starts with a letter'],
    ['register_app', { app_name: 'mortgage' }, 'already registered'],
    ['issue_release_token', { app_name: 'mortgage', token_label: ' ' }, 'Give the token a name'],
    ['issue_release_token', { app_name: 'mortgage', token_label: 'Pipeline' }, 'already has'],
    ['issue_release_token', { app_name: 'unknown', token_label: 'CI' }, 'not registered'],
    ['grant_release_right', { app_name: 'mortgage', address: 'no@example.com' }, 'No account'],
  ])('%s refuses %j', async (name, values, message) => {
    expect((await admin.client.rpc(name, values)).error.message).toContain(message);
  });
});

test('a rollback from an old view is refused, so two people do not go back two steps', async () => {
  await team.publish(sampleBuild(mortgage('c')));
  await team.promote(mortgage('b'), { confirm: true });
  const { live } = await team.promote(mortgage('c'));
  const request = { app: 'mortgage', seen: live.changedIn };

  expect((await send('rollback', await loginOf(admin), request)).live.current).toBe('b');
  expect(await send('rollback', await loginOf(owner), request)).toMatchObject({
    status: 409,
    message: expect.stringContaining('has changed since you looked'),
  });
});

describe('an upload', () => {
  const upload = packUpload(sampleBuild(mortgage('upload')));
  const [file] = upload.files;
  const withFiles = (...files) => ({ ...upload, files });
  const withDescriptor = (fields) => ({
    ...upload,
    descriptor: { ...upload.descriptor, ...fields },
  });
  const outside = ['../../shell/1.0.0-a/entry.js', '/entry.js', '..\\entry.js', 'a/b.js', '..'];

  test.each([
    ['is cut short', JSON.stringify(upload).slice(0, -20), 'cut short'],
    ['has a file cut short', withFiles({ ...file, base64: file.base64.slice(0, 8) }), 'its hash'],
    ['lacks a file', withFiles(), 'is missing'],
    [
      'has an unlisted file',
      withFiles(file, { ...file, name: 'more.js' }),
      'not in the descriptor',
    ],
    ['has a file twice', withFiles(file, file), 'twice'],
    ['is too large', { ...upload, notes: 'x'.repeat(largestUploadBytes) }, '30 MB at most'],
    ['names a release outside', withDescriptor({ release: '../shell' }), 'not valid'],
    ...outside.map((name) => [`holds ${name}`, withFiles(file, { ...file, name }), 'inside the']),
  ])('that %s is refused, and leaves nothing behind', async (_fault, body, message) => {
    const before = await storedFiles();

    expect(await send('publish', token, body)).toMatchObject({
      status: 400,
      message: expect.stringContaining(message),
    });
    expect(await storedFiles()).toEqual(before);
  });

  test('whose connection drops leaves nothing behind, and can be sent again', async () => {
    const [before, logged] = [await storedFiles(), site.logged.length];
    const text = JSON.stringify(upload);
    const request = httpRequest(`${url}/_releases/publish`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-length': text.length },
    });
    request.write(text.slice(0, -20), () => request.destroy());
    await once(request, 'error');
    await team.list();

    expect(await storedFiles()).toEqual(before);
    expect(await send('publish', token, text)).toMatchObject({ isNew: true });
    expect(site.logged).toHaveLength(logged);
  });
});
