import type { OwnerDatabase } from '../database/engine';

// A user's hashes share one salt, so that checking against any number of them hashes once.
// pgcrypto knows bcrypt only by its older prefix.
const accountWithHash = (firstSalt: string) => `
  account as materialized (
    select
      users.id,
      users.email_confirmed_at,
      pending.hash as pending_hash,
      extensions.crypt($2, coalesce(earlier.hash, pending.hash, ${firstSalt})) as typed_hash
    from auth.users
    left join lateral (
      select overlay(encrypted_password placing '$2a$' from 1) as hash
      where email_confirmed_at is null
    ) as pending on true
    left join lateral (
      select hash
      from embedded.registered_passwords
      where user_id = users.id
      limit 1
    ) as earlier on true
    where users.email = $1
  )
`;

const registerAgain = `
  with ${accountWithHash(`extensions.gen_salt('bf', 10)`)},
  remembered as (
    insert into embedded.registered_passwords (user_id, hash)
    select distinct id, hash
    from account, unnest(array[pending_hash, typed_hash]) as hash
    where hash is not null
    on conflict (user_id, hash) do update
    set registered_at = now()
  )
  update auth.users
  set
    raw_user_meta_data = $3,
    encrypted_password = case when typed_hash = pending_hash then encrypted_password end
  from account
  where users.id = account.id
    and account.email_confirmed_at is null
`;

const awaitingConfirmation = `
  with ${accountWithHash('null')}
  select
  from account
  where typed_hash = pending_hash
    or typed_hash in (
      select hash
      from embedded.registered_passwords
      where user_id = account.id
        and registered_at > coalesce(account.email_confirmed_at, '-infinity')
    )
`;

interface Credentials {
  email: string;
  password: string;
}

/**
 * A confirmed account is untouched. An unconfirmed one takes the new details, and loses its
 * password if this one differs: either could be a stranger's, so the link's reader chooses again.
 */
export async function recordRepeatedSignUp(
  owner: OwnerDatabase,
  { email, password, data }: Credentials & { data: object },
) {
  await owner.query(registerAgain, [email, password, data]);
}

/** Whether someone registered with these, and the address has not been confirmed since. */
export async function awaitsConfirmation(owner: OwnerDatabase, { email, password }: Credentials) {
  if (password.includes('\0')) return false;
  return (await owner.query(awaitingConfirmation, [email, password])).length > 0;
}
