import { siteStatus } from '@efie/server';
import { projectMigrationsDir } from '@efie/supabase/embedded';
import { randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import type { Service } from '../admin/with-service';
import type { Settings } from '../settings';
import type { Finding } from './finding';
import { tryPageFunctions } from './try-page-functions';

interface AuthSettings {
  mailer_autoconfirm?: boolean;
  external?: Partial<Record<string, boolean>>;
}

/** What is asked of the database, Auth and Storage. */
export function backendChecks(settings: Settings, { ask, askAsVisitor, send }: Service) {
  const status = async () => siteStatus.parse(await ask('POST', '/rest/v1/rpc/site_status', {}));

  return {
    async Database() {
      const applied = await ask<string[]>('POST', '/rest/v1/rpc/applied_migrations', {});
      const missing = (await readdir(projectMigrationsDir)).filter(
        (file) => file.endsWith('.sql') && !applied.includes(file.slice(0, -4)),
      );
      const command = settings.SUPABASE_URL ? 'supabase db push --include-all' : 'efie db migrate';
      if (missing.length > 0)
        return { found: `It lacks ${missing.join(', ')}.`, change: [`Run: ${command}`] };
      const change = (await status()).failingJobs.map((job) => `Put right the job ${job}`);
      return { found: `It has ${applied.length} migrations.`, change };
    },

    async Grants() {
      const isOpen = await askAsVisitor('site_status', {}).then(
        () => true,
        () => false,
      );
      const statements = (await status()).missingStatements;
      if (isOpen)
        statements.push(
          'revoke execute on function public.site_status from public, anon, authenticated;',
        );
      const found =
        statements.length > 0 ? 'Visitors have too many rights.' : 'Visitors cannot write.';
      return { found, change: statements.map((statement) => `Run: ${statement}`) };
    },

    Pages: () => tryPageFunctions(settings, askAsVisitor),

    async Auth() {
      const { mailer_autoconfirm, external = {} } = await ask<AuthSettings>(
        'GET',
        '/auth/v1/settings',
      );
      const change = [
        mailer_autoconfirm && 'Turn "Confirm email" on.',
        external.anonymous_users && 'Turn anonymous sign-in off.',
        external.phone && 'Turn phone sign-in off.',
        settings.EFIE_GOOGLE_CLIENT_ID && !external.google && 'Turn Google sign-in on.',
      ].filter((each) => typeof each === 'string');
      const consider =
        settings.SUPABASE_URL &&
        'Supabase does not tell its other Auth settings. Compare them with docs/deploy.md.';
      return { found: 'It answers.', change, consider };
    },

    async Storage() {
      const name = `site/doctor-${randomUUID()}.png`;
      const path = `/storage/v1/object/logos/${name}`;
      const stored = await send(path, {
        method: 'POST',
        body: name,
        headers: { 'content-type': 'image/png' },
      });
      const read = await (await send(path, {})).text();
      if (stored.ok) await ask('DELETE', '/storage/v1/object/logos', { prefixes: [name] });
      return read === name
        ? { found: 'A file was stored, read and removed.' }
        : {
            found: `Storing a file answered ${stored.status}.`,
            change: ['Check the free space and permissions where uploads are kept.'],
          };
    },

    async Outbox() {
      const stuck = (await status()).outbox.filter(({ failing }) => failing > 0);
      const change = stuck.map(
        ({ channel, failing, lastError }) =>
          `See /admin/mail: ${failing} by ${channel} failed with: ${lastError}`,
      );
      return { found: stuck.length > 0 ? 'Messages are stuck.' : 'Nothing is stuck.', change };
    },
  } satisfies Record<string, () => Promise<Finding>>;
}
