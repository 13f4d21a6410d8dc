import { App, getStorageSchemaSql, setExperimental, type Connection } from '@supabase/lite';
import { silentMailer } from './auth/mail-delivery';
import type { GoogleClient } from './backend';
import type { Handler } from './handler';
import type { Keys } from './keys';
import { createFileAdapter } from './storage/file-adapter';
import type { FileStore } from './storage/file-store';

interface LiteOptions {
  connection: Connection;
  keys: Keys;
  siteUrl: string;
  files: FileStore;
  google?: GoogleClient;
}

/** `config.toml` has the nearest settings that hosted Supabase offers. */
export async function startLite({ connection, keys, siteUrl, files, google }: LiteOptions) {
  // Until this says that the roles are set up, the next request grants everything on every table.
  Object.assign(connection, { rlsState: 'active' });
  const app = new App({
    connection,
    api: { external_url: siteUrl, schemas: ['public'], max_rows: 1000 },
    storage: { enabled: true, file_size_limit: '50MiB' },
    studio: { enabled: false },
    auth: {
      enabled: true,
      site_url: siteUrl,
      additional_redirect_urls: [],
      jwt_secret: keys.jwtSecret,
      publishable_key: keys.publishableKey,
      secret_key: keys.secretKey,
      minimum_password_length: 8,
      // A century between mails keeps Lite from replacing a link. `mail-allowance.ts` decides.
      email: { enable_confirmations: true, max_frequency: '876000h', otp_expiry: 24 * 60 * 60 },
      external: google
        ? { google: { enabled: true, client_id: google.clientId, secret: google.clientSecret } }
        : {},
    },
    options: { server: { admin: false, disableStudio: true } },
  });
  app._mailer = silentMailer;
  app._storageAdapter = createFileAdapter(files);
  await app.init();
  // After `init`, which would repeat on every start the warning that the docs give about Lite.
  setExperimental('storage', true);

  async function createSystemSchemas() {
    await app.ensureSystemSchema();
    await connection.exec(getStorageSchemaSql(false));
  }

  const forward: Handler = async ({ method, url, headers, body, peerAddress }) => {
    const liteHeaders = new Headers(headers);
    // Lite holds a bucket's size limit against this header, which a streamed upload lacks.
    if (body.length > 0) liteHeaders.set('content-length', String(body.length));
    const init = { method, headers: liteHeaders, body: body.length > 0 ? body : null };
    return app.fetch(new Request(url, init), { peerAddress: peerAddress ?? null });
  };
  return { forward, createSystemSchemas };
}
