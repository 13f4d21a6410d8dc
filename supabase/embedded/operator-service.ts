import { createHash, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import type { Exclusively, OwnerDatabase } from './database/engine';
import { applyMigration, pendingMigrations } from './database/migrations';
import { parseJson } from './handler';
import { kibibytes, refusal, type Service } from './service';

export interface MigrationReport {
  /** The files that this request applied, in order. */
  applied: string[];
  /** The files that have still not run. */
  pending: string[];
  failure?: string;
}

interface Options {
  owner: OwnerDatabase;
  exclusively: Exclusively;
  secretKey: string;
  migrationsDir: string;
  afterMigrations: () => Promise<void>;
  takeSnapshot?: () => Promise<string>;
}

const prefix = '/_database/';
const requestSchema = z.object({ folder: z.string().optional(), dryRun: z.boolean().optional() });
const digest = (text: string) => createHash('sha256').update(text).digest();

/**
 * Only one process can open PGlite, so that process migrates and copies it for the operator.
 * A request names a folder on this machine and carries no SQL.
 */
export function operatorService(options: Options): Service {
  const { owner, exclusively, secretKey, migrationsDir, afterMigrations, takeSnapshot } = options;

  async function migrate({ folder = migrationsDir, dryRun }: z.infer<typeof requestSchema>) {
    const report: MigrationReport = { applied: [], pending: [] };
    try {
      const migrations = await pendingMigrations(owner, folder);
      report.pending = migrations.map(({ file }) => file);
      for (const migration of dryRun ? [] : migrations) {
        await applyMigration(owner, folder, migration);
        report.applied.push(migration.file);
        report.pending.shift();
      }
    } catch (error) {
      report.failure = error instanceof Error ? error.message : String(error);
    }
    if (report.applied.length > 0) await afterMigrations();
    return report;
  }

  return {
    prefix,
    allowBody: () => ({ bytes: kibibytes(8) }),
    async handle({ method, path, headers, body }) {
      const snapshot = path === `${prefix}snapshot` && takeSnapshot;
      if (method !== 'POST' || !(snapshot || path === `${prefix}migrate`))
        return refusal(404, 'PT404', 'Not found');
      if (!timingSafeEqual(digest(headers.get('apikey') ?? ''), digest(secretKey))) {
        return refusal(403, 'PT403', "Only the site's operator can do this.");
      }
      if (snapshot) return Response.json({ folder: await exclusively('schema', snapshot) });
      const { data } = requestSchema.safeParse(parseJson(body.toString()));
      if (!data)
        return refusal(400, 'PT400', 'The body must be JSON, with an optional folder and dryRun.');
      return Response.json(await exclusively('schema', () => migrate(data)));
    },
  };
}
