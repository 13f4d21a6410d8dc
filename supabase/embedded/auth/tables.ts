/** What these workarounds remember. Hosted Supabase has no use for it, so it is in no migration. */
export const authTables = `
  create schema if not exists embedded;

  create table if not exists embedded.account_mail (
    user_id uuid not null references auth.users on delete cascade,
    kind text not null,
    token text unique,
    destination text not null,
    sent_at timestamptz not null default now(),
    primary key (user_id, kind)
  );

  alter table embedded.account_mail drop column if exists mailbox;

  create table if not exists embedded.registered_passwords (
    user_id uuid not null references auth.users on delete cascade,
    hash text not null,
    registered_at timestamptz not null default now(),
    primary key (user_id, hash)
  );

  create table if not exists embedded.attempts (key text not null, expires_at timestamptz not null);
  create index if not exists attempts_by_key on embedded.attempts (key);
  create index if not exists attempts_by_expiry on embedded.attempts (expires_at);
`;
