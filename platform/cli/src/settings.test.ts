import { readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { readSettings, settingsHelp } from './settings';
import { siteConfig } from './site-config';

test('with nothing set, the site is private to this machine on port 3000', () => {
  const settings = readSettings({ PORT: '' });

  expect(settings).toMatchObject({ HOST: '127.0.0.1', PORT: 3000 });
  expect(siteConfig(settings, settings.PORT).siteUrl).toBe('http://localhost:3000');
});

test('settings reach the public configuration', () => {
  const settings = readSettings({
    SITE_URL: 'https://example.com/',
    EFIE_MAP_TILES: 'off',
    EFIE_VIDEO_ORIGINS: 'off',
    EFIE_CHAT_SCRIPT: 'https://chat.example.com/widget.js',
    EFIE_CHAT_ORIGINS: 'https://*.example.net',
  });

  expect(siteConfig(settings, 3000)).toMatchObject({
    siteUrl: 'https://example.com',
    mapTiles: null,
    videoOrigins: [],
    chat: { origins: ['https://chat.example.com', 'https://*.example.net'] },
  });
});

test.each([
  ['PORT', 'abc'],
  ['EFIE_CHAT_SCRIPT', 'widget.js'],
  ['PORT', '70000'],
  ['PORT', '-1'],
  ['HOST', 'not a host'],
  ['SITE_URL', 'example.com'],
  ['SITE_URL', 'https://example.com/efie'],
  ['MAIL_FROM', 'Efie'],
  ['MAIL_FROM', 'Efie <a@example.com>, b@example.com'],
  ['EFIE_PHONE', '024'],
  ['EFIE_MAP_TILES', 'https://tiles.example.com/a.png'],
  ['EFIE_VIDEO_ORIGINS', "https://example.com; script-src 'unsafe-eval'"],
])('%s=%s is refused in one line that names it', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(
    new RegExp(`^${name} must be [^\n]+, but it is "[^\n]+"\\.$`),
  );
});

test('a refused password is not repeated', () => {
  expect(() => readSettings({ EFIE_DEMO_PASSWORD: 'abc' })).toThrow(
    /^EFIE_DEMO_PASSWORD must be 8 to 72 characters, for the sample accounts\.$/,
  );
});

test.each(['https://user:secret@example.com', 'smtp://user:12/secret@example.com', 'smtp://'])(
  'the mail server %s is refused without being repeated',
  (SMTP_URL) => {
    expect(() => readSettings({ SMTP_URL })).toThrow(/^SMTP_URL must be .*smtp\.example\.com\.$/);
  },
);

test('a mail server needs a sender', () => {
  expect(() => readSettings({ SMTP_URL: 'smtp://127.0.0.1:2525' })).toThrow(
    /^MAIL_FROM must be .+, but it is not set\.$/,
  );
});

test.each([
  ['hello@example.com', ''],
  ['Efie Homes <hello@example.com>', 'Efie Homes'],
  ['"Efie, Accra" <hello@example.com>', 'Efie, Accra'],
])('the sender may be written %s', (MAIL_FROM, name) => {
  expect(readSettings({ MAIL_FROM }).MAIL_FROM).toEqual({ name, address: 'hello@example.com' });
});

test('Google sign-in needs both halves of its client, and only says that it is on', () => {
  const id = { EFIE_GOOGLE_CLIENT_ID: '1-a.apps.googleusercontent.com' };
  const secret = { EFIE_GOOGLE_SECRET: 'hush' };
  expect(() => readSettings(id)).toThrow(/^EFIE_GOOGLE_SECRET must be/);
  expect(() => readSettings(secret)).toThrow(/^EFIE_GOOGLE_CLIENT_ID must be/);

  const config = siteConfig(readSettings({ ...id, ...secret }), 3000);
  expect(config.googleSignIn).toBe(true);
  expect(JSON.stringify(config)).not.toContain('hush');
  expect(siteConfig(readSettings({}), 3000).googleSignIn).toBe(false);
});

test.each([
  [{ EFIE_S3_URL: 'https://s3.example.com/efie' }, 'EFIE_S3_KEY_ID'],
  [{ EFIE_S3_URL: 'https://s3.example.com/efie', EFIE_S3_KEY_ID: 'id' }, 'EFIE_S3_SECRET'],
  [{ EFIE_S3_KEY_ID: 'id', EFIE_S3_SECRET: 'hidden' }, 'EFIE_S3_URL'],
  [{ EFIE_S3_URL: 's3://efie' }, 'EFIE_S3_URL'],
  [{ EFIE_S3_URL: 'https://s3.example.com/efie/releases' }, 'EFIE_S3_URL'],
  [{ EFIE_S3_URL: 'https://id:hidden@s3.example.com/efie' }, 'EFIE_S3_URL'],
])('the bucket %j is refused for its %s, and no secret is repeated', (given, name) => {
  expect(() => readSettings(given)).toThrow(new RegExp(`^${name} must be (?!.*hidden)`));
});

describe('another backend', () => {
  const olderKey = (role) => `a.${Buffer.from(JSON.stringify({ role })).toString('base64url')}.c`;
  const supabase = {
    SUPABASE_URL: 'https://api.example.com/',
    SUPABASE_PUBLISHABLE_KEY: olderKey('anon'),
    SUPABASE_SECRET_KEY: olderKey('service_role'),
  };

  test('Supabase may have the older keys, and keeps the secret for Google itself', () => {
    const settings = readSettings({ ...supabase, EFIE_GOOGLE_CLIENT_ID: 'client' });
    expect(settings.SUPABASE_URL).toBe('https://api.example.com');
  });

  test.each([
    [{ ...supabase, SUPABASE_PUBLISHABLE_KEY: 'sb_secret_hidden' }, 'SUPABASE_PUBLISHABLE_KEY'],
    [
      { ...supabase, SUPABASE_PUBLISHABLE_KEY: olderKey('service_role') },
      'SUPABASE_PUBLISHABLE_KEY',
    ],
    [{ ...supabase, SUPABASE_SECRET_KEY: 'sb_publishable_hidden' }, 'SUPABASE_SECRET_KEY'],
    [{ ...supabase, SUPABASE_SECRET_KEY: '' }, 'SUPABASE_SECRET_KEY'],
    [{ ...supabase, SUPABASE_URL: '' }, 'SUPABASE_URL'],
    [{ DATABASE_URL: 'mysql://efie:hidden@127.0.0.1/efie' }, 'DATABASE_URL'],
  ])('%j is refused for its %s, which is not repeated', (given, name) => {
    expect(() => readSettings(given)).toThrow(new RegExp(`^${name} must be (?!.*but it is)`));
  });

  test('two backends are one too many', () => {
    const both = { ...supabase, DATABASE_URL: 'postgres://127.0.0.1/efie' };
    expect(() => readSettings(both)).toThrow('Set DATABASE_URL or SUPABASE_URL, not both.');
  });
});

test.each(['true', '10.0.0.0/33', '10.0.0.1,', 'proxy.example.com'])(
  'the trusted proxies may not be %s',
  (EFIE_TRUSTED_PROXIES) => {
    expect(() => readSettings({ EFIE_TRUSTED_PROXIES })).toThrow(/^EFIE_TRUSTED_PROXIES must be/);
  },
);

test("the deployment kit's example starts a public site", () => {
  const example = readFileSync(
    new URL('../../../deploy/efie.env.example', import.meta.url),
    'utf8',
  );
  const { POSTGRES_PASSWORD, ...given } = parseEnv(example);
  expect(POSTGRES_PASSWORD).toBe('');
  for (const name of Object.keys(given)) expect(settingsHelp).toContain(`  ${name} `);
  expect(readSettings(given)).toMatchObject({
    SITE_URL: 'https://efie.example',
    EFIE_ADDRESS: 'Accra, Ghana',
  });
});
