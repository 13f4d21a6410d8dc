import type { Supabase } from '@efie/contract';
import type { PreparedPicture } from '@efie/shared-ui/pictures';
import { agentsApi } from '../agents/agents-api';
import type { Agent } from '../agents/types';
import type { Profile } from './profile-values';

const bucket = 'agent-photos';
/** Storage otherwise marks the file as one that search engines must skip. */
const headers = { 'x-robots-tag': 'all' };

interface ProfileChange {
  userId: string;
  profile: Profile;
  /** A new photo, the path of the one to keep, or none. */
  photo: PreparedPicture | string | null;
}

const ownRow = (supabase: Supabase, userId: string) =>
  supabase.from('agents').select('id, image_url').eq('user_id', userId).maybeSingle();

async function store(supabase: Supabase, { userId, profile, photo }: ProfileChange) {
  const saveWith = (image_url: string | null) =>
    supabase.rpc('save_agent_profile', { profile: { ...profile, image_url } });
  if (photo === null || typeof photo === 'string') return saveWith(photo);

  const path = `${userId}/${Date.now()}.${photo.extension}`;
  const { error } = await supabase.storage.from(bucket).upload(path, photo.blob, { headers });
  if (!error) return saveWith(`/storage/v1/object/public/${bucket}/${path}`);
  const { data: suspension } = await supabase.rpc('suspension_notice');
  return {
    error: {
      code: 'PT400',
      message:
        suspension ?? 'Your photo could not be uploaded, so nothing was saved. Please try again.',
    },
  };
}

/** Goes by what the database holds, since a save can succeed and its answer be lost. */
async function removeOldPhotos(supabase: Supabase, userId: string) {
  const files = await supabase.storage.from(bucket).list(userId);
  if (!files.data?.length) return;
  const row = await ownRow(supabase, userId);
  if (row.error) return;

  const old = files.data.filter(({ name }) => !row.data?.image_url?.endsWith(`/${name}`));
  if (old.length > 0)
    await supabase.storage.from(bucket).remove(old.map(({ name }) => `${userId}/${name}`));
}

export const { useOwnAgentQuery, useSaveProfileMutation } = agentsApi.injectEndpoints({
  endpoints: (build) => ({
    ownAgent: build.query<Agent | null, string>({
      query: (userId) => async (supabase) => {
        const row = await ownRow(supabase, userId);
        if (!row.data) return { error: row.error };
        const page = await supabase.rpc(
          'agent_page',
          { agent: String(row.data.id) },
          { get: true },
        );
        return { data: page.data?.data, error: page.error };
      },
      providesTags: ['Agents'],
      // The form starts from this, so it must never be an earlier visit's answer.
      keepUnusedDataFor: 0,
    }),
    saveProfile: build.mutation<unknown, ProfileChange>({
      query: (change) => async (supabase) => {
        const answer = await store(supabase, change);
        await removeOldPhotos(supabase, change.userId);
        return answer;
      },
      invalidatesTags: (_result, error) => (error ? [] : ['Agents']),
    }),
  }),
});
