import type { SendMail } from '@efie/server';
import { startEmbeddedBackend, type GoogleClient } from '@efie/supabase/embedded';
import { seedSamples } from '@efie/supabase/sample';
import { join } from 'node:path';
import type { Cleanup } from './cleanup';
import { progress } from './progress';

interface BackendOptions {
  dataFolder: string;
  siteUrl: string;
  sendMail: SendMail;
  google?: GoogleClient;
  /** The sample accounts' password, or null for no samples. */
  password: string | null;
  cleanup: Cleanup;
}

export async function startBackend({
  dataFolder,
  siteUrl,
  sendMail,
  google,
  password,
  cleanup,
}: BackendOptions) {
  const backend = await startEmbeddedBackend({
    dataDir: join(dataFolder, 'backend'),
    siteUrl,
    sendMail,
    google,
    onProgress: progress,
  });
  cleanup.add(() => backend.close());
  if (password) await seedSamples(backend, { password, onProgress: progress });
  return backend;
}
