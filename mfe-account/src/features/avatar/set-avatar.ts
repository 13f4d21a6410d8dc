import type { Supabase } from '@efie/contract';
import type { PreparedPicture } from '@efie/shared-ui/pictures';
import { api } from '../../api';

const bucket = 'profile-images';
/** Each picture has a new name, so a browser may keep it for good. */
const aYearInSeconds = 365 * 24 * 60 * 60;

interface AvatarChange {
  userId: string;
  picture: PreparedPicture | null;
}

async function store(supabase: Supabase, { userId, picture }: AvatarChange) {
  const pointAt = (avatar_url: string | null) =>
    supabase.from('profiles').update({ avatar_url }).eq('id', userId).select('id').single();
  if (!picture) return pointAt(null);

  const path = `${userId}/${Date.now()}.${picture.extension}`;
  const upload = await supabase.storage
    .from(bucket)
    .upload(path, picture.blob, { cacheControl: String(aYearInSeconds) });
  if (!upload.error) return pointAt(`/storage/v1/object/public/${bucket}/${path}`);
  const { data: suspension } = await supabase.rpc('suspension_notice');
  return { error: { code: 'PT400', message: suspension ?? 'Please try again.' } };
}

/** Asks which file is in use, since a change can succeed and its answer be lost. */
async function removeUnusedFiles(supabase: Supabase, userId: string) {
  const files = supabase.storage.from(bucket);
  const listing = await files.list(userId);
  const profile = await supabase.from('profiles').select('avatar_url').eq('id', userId).single();
  if (listing.error || profile.error) return;

  const unused = listing.data
    .map(({ name }) => `${userId}/${name}`)
    .filter((path) => !profile.data.avatar_url?.endsWith(path));
  if (unused.length > 0) await files.remove(unused);
}

export const { useSetAvatarMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    setAvatar: build.mutation<unknown, AvatarChange>({
      query: (change) => async (supabase) => {
        const answer = await store(supabase, change);
        await removeUnusedFiles(supabase, change.userId);
        return answer;
      },
    }),
  }),
});
