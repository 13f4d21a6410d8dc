import { hasReached, type SeededBackend } from './backend';
import { sampleAccounts, sampleAgents } from './catalogue/people';

const addresses = sampleAccounts.map(({ email }) => email).join();

/** `mortgage-owner@example.com` is Sample Mortgage Owner. */
function sampleName(email: string) {
  const words = email.replace(/@.*/, '').replaceAll('-', ' ');
  return `Sample ${words.replace(/\b\w/g, (initial) => initial.toUpperCase())}`;
}

/** An account that someone registered must never be replaced, or made an admin. */
export async function reserveAddresses(backend: SeededBackend) {
  if (await hasReached(backend, 'sample addresses reserved')) return;

  const [taken] = await backend.database.query<{ email: string }>(
    `select email from auth.users where email = any (string_to_array($1, ','))`,
    [addresses],
  );
  if (taken) {
    throw new Error(`Cannot add samples: ${taken.email} is registered. Start with --no-sample.`);
  }
  await backend.database.execute(
    `insert into private.milestones (name) values ('sample addresses reserved')`,
  );
}

export async function createAccounts(backend: SeededBackend, password: string) {
  // An interrupted run may have left some, with another password.
  await backend.database.query(
    `delete from auth.users where email = any (string_to_array($1, ','))`,
    [addresses],
  );

  for (const { email, role } of sampleAccounts) {
    const agent = sampleAgents.find(({ signInEmail }) => signInEmail === email);
    const name = agent?.name ?? sampleName(email);
    await backend.createConfirmedUser({ email, password, metadata: { full_name: name, role } });
  }

  // No user can edit this metadata, so removing the samples can trust it.
  await backend.database.query(
    `update auth.users
    set raw_app_meta_data = coalesce(raw_app_meta_data, '{}') || '{"is_sample": true}'
    where email = any (string_to_array($1, ','))`,
    [addresses],
  );
}
