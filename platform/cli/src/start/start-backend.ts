import type { SendMail } from '@efie/server';
import { sendOrKeep, startEmbeddedBackend, type EmbeddedBackend } from '@efie/supabase/embedded';
import { sampleAccounts, seedSamples } from '@efie/supabase/sample';
import { join } from 'node:path';
import { openUploads } from '../open-store';
import type { Settings } from '../settings';
import type { Cleanup } from './cleanup';
import { isPublic } from './exposure';
import { progress } from './progress';

interface BackendOptions {
  settings: Settings;
  siteUrl: string;
  sendMail: SendMail;
  /** The sample accounts' password, or null for no samples. */
  password: string | null;
  cleanup: Cleanup;
}

export async function startBackend({
  settings,
  siteUrl,
  sendMail,
  password,
  cleanup,
}: BackendOptions) {
  const { EFIE_GOOGLE_CLIENT_ID: clientId, EFIE_GOOGLE_SECRET: clientSecret } = settings;
  const backend: EmbeddedBackend = await startEmbeddedBackend({
    dataDir: join(settings.EFIE_DATA_DIR, 'backend'),
    databaseUrl: settings.DATABASE_URL,
    uploads: openUploads(settings),
    siteUrl,
    siteName: settings.EFIE_SITE_NAME,
    sendMail: (mail) => sendOrKeep(mail, sendMail, backend.database),
    google: clientId && clientSecret ? { clientId, clientSecret } : undefined,
    // Their password has been printed, and one of them is an admin.
    refusedAccounts: isPublic(settings) ? sampleAccounts.map(({ email }) => email) : [],
    onProgress: progress,
  });
  cleanup.add(() => backend.close());
  if (password) {
    await backend.exclusively('samples', () =>
      seedSamples(backend, { password, onProgress: progress }),
    );
  }
  return backend;
}
