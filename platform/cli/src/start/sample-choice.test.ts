import { temporaryFolder } from '@efie/release/testing';
import { readSettings } from '../settings';
import { samplePassword } from './sample-choice';

const database = { DATABASE_URL: 'postgres://127.0.0.1/efie' };
const supabase = {
  SUPABASE_URL: 'http://127.0.0.1:54321',
  SUPABASE_PUBLISHABLE_KEY: 'sb_publishable_a',
  SUPABASE_SECRET_KEY: 'sb_secret_a',
};

let folder;
beforeEach(() => void (folder = temporaryFolder()));
afterEach(() => folder.remove());

const choice = (given, asked?) =>
  samplePassword(
    readSettings({ EFIE_DATA_DIR: folder.path, EFIE_DEMO_PASSWORD: 'a chosen one', ...given }),
    asked,
  );

test.each([{ HOST: '0.0.0.0' }, { SITE_URL: 'https://example.com' }, database, supabase])(
  'with %j a new site has no samples',
  async (given) => expect(await choice(given)).toBeNull(),
);

test.each([{ HOST: '0.0.0.0' }, database])('with %j they can be asked for', async (given) =>
  expect(await choice(given, true)).toBe('a chosen one'),
);

test("a folder's samples do not follow it to another database", async () => {
  expect(await choice({ SITE_URL: 'http://localhost:8080' })).toBe('a chosen one');
  expect(await choice(database)).toBeNull();
  await expect(choice(supabase, true)).rejects.toThrow('--sample works only with the embedded');
});
