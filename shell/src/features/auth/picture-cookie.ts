import { storedFilesCookie, storedFilesPath } from '@efie/contract/core';
import type { Session } from '@supabase/supabase-js';

/** Lets an owner's or an admin's pages show the pictures of listings that are not public. */
export function setPictureCookie(session: Session | null) {
  document.cookie = [
    `${storedFilesCookie}=${session?.access_token ?? ''}`,
    `path=${storedFilesPath}`,
    `max-age=${session?.expires_in ?? 0}`,
    'samesite=lax',
    location.protocol === 'https:' ? 'secure' : '',
  ].join('; ');
}
