import type { Supabase, User } from '@efie/contract';
import type { Session } from '@supabase/supabase-js';

export type Account = Pick<User, 'role' | 'avatarUrl' | 'mayRelease' | 'isRoleUnknown'> & {
  name: string | null;
};

/**
 * The role comes from the database, never from the session's metadata, which its owner can edit.
 * When the database cannot be asked, the user stays signed in as they were, or with the least role.
 */
export async function readUser(
  supabase: Supabase,
  session: Session,
  known: User | null,
  supabaseUrl: string,
): Promise<User> {
  const { id, email = '' } = session.user;
  const { data, error } = await supabase.rpc('current_account', undefined, { get: true });
  const account = data ?? (known?.id === id ? known : null);
  return {
    id,
    email,
    name: account?.name || email,
    role: account?.role ?? 'user',
    mayRelease: account?.mayRelease,
    isRoleUnknown: account ? account.isRoleUnknown : Boolean(error),
    // The database stores a path, and Supabase may be on another origin than the site.
    avatarUrl: account?.avatarUrl ? new URL(account.avatarUrl, supabaseUrl).href : null,
  };
}
