import { externalBackend } from '@efie/server';
import { OperatorError } from '../operator-error';
import type { Settings } from '../settings';
import { progress } from './progress';

const deadlineMilliseconds = 10_000;

export function supabaseIn(settings: Settings) {
  const { SUPABASE_URL: url, SUPABASE_PUBLISHABLE_KEY: publishableKey } = settings;
  const { SUPABASE_SECRET_KEY: secretKey } = settings;
  return url && publishableKey && secretKey ? { url, publishableKey, secretKey } : undefined;
}

/** A wrong key or a missing schema ends the start. An outage does not, since some pages still work. */
export async function joinSupabase(access: NonNullable<ReturnType<typeof supabaseIn>>) {
  const { url, publishableKey, secretKey } = access;
  const statusOf = (path: string, apikey: string) =>
    fetch(url + path, {
      headers: { apikey, authorization: `Bearer ${apikey}` },
      redirect: 'error',
      signal: AbortSignal.timeout(deadlineMilliseconds),
    }).then(
      ({ status }) => status,
      () => 503,
    );
  const [asVisitor, asService] = await Promise.all([
    statusOf('/auth/v1/settings', publishableKey),
    statusOf('/rest/v1/rpc/applied_migrations', secretKey),
  ]);

  const refused = (name: string) => new OperatorError(`${url} does not accept ${name}.`);
  if ([401, 403].includes(asVisitor)) throw refused('SUPABASE_PUBLISHABLE_KEY');
  if ([401, 403].includes(asService)) throw refused('SUPABASE_SECRET_KEY');
  if (asService === 404) {
    throw new OperatorError(
      `${url} does not have Efie's schema. Check SUPABASE_URL, and run: supabase db push`,
    );
  }
  progress(
    asService === 200
      ? `Using Supabase at ${url}`
      : `Supabase at ${url} does not answer. Pages that need it offer a retry until it does`,
  );
  return externalBackend(access);
}
