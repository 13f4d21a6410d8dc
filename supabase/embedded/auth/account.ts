import type { OwnerDatabase } from '../database/engine';

export interface Account {
  id: string;
  email: string;
  isConfirmed: boolean;
  passwordHash: string | null;
}

const accountByEmail = `
  select
    id,
    email,
    email_confirmed_at is not null as "isConfirmed",
    encrypted_password as "passwordHash"
  from auth.users
  where email = $1
`;

export async function findAccount(owner: OwnerDatabase, email: string) {
  const [account] = await owner.query<Account>(accountByEmail, [email]);
  return account;
}
