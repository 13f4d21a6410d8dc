import { randomUUID } from 'node:crypto';
import type { OwnerDatabase } from '../database/engine';

export interface NewUser {
  email: string;
  password: string;
  metadata?: Record<string, unknown>;
  hashCost?: number;
}

const insertUser = `
  with new_user as (
    insert into auth.users (
      id, email, encrypted_password, email_confirmed_at,
      raw_app_meta_data, raw_user_meta_data, created_at, updated_at
    )
    values (
      $1, lower($2), extensions.crypt($3, extensions.gen_salt('bf', $5)), now(),
      '{"provider": "email", "providers": ["email"]}', $4, now(), now()
    )
    returning id, email
  )
  insert into auth.identities (
    id, user_id, provider, provider_id, identity_data, created_at, updated_at
  )
  select
    gen_random_uuid(), id, 'email', id::text,
    jsonb_build_object('sub', id, 'email', email, 'email_verified', true), now(), now()
  from new_user
`;

/** Lite has no admin API, so this writes the rows that a confirmed sign-up leaves. */
export async function createConfirmedUser(owner: OwnerDatabase, user: NewUser) {
  const { email, password, metadata = {}, hashCost = 10 } = user;
  const id = randomUUID();
  await owner.query(insertUser, [id, email, password, metadata, hashCost]);
  return id;
}
