import { rpc, type Supabase } from '@efie/contract';
import type { LogoValue } from '@efie/shared-ui/logo-field';
import { api } from '../../api';

export interface Member {
  id: string;
  name: string;
  /** Only the owner learns it. */
  email: string | null;
  joinedAt: string;
}

export interface Agency {
  id: number;
  name: string;
  about: string | null;
  phone: string | null;
  logoUrl: string | null;
  ownerId: string;
  members: Member[];
  invited: string[];
}

export interface Membership {
  agency: Agency | null;
  invitations: { id: number; name: string; ownerName: string }[];
  /** They have given a lead a stage or a note. */
  keepsLeads: boolean;
}

interface AgencyChange {
  userId: string;
  details: { name: string; about: string; phone: string };
  logo: LogoValue;
}

const bucket = 'logos';
const uploadFailed = {
  code: 'PT400',
  message: 'The logo could not be uploaded. Please try again.',
};

async function saveAgency(supabase: Supabase, { userId, details, logo }: AgencyChange) {
  const files = supabase.storage.from(bucket);
  const path = logo instanceof File && `${userId}/${logo.name}`;
  if (path && (await files.upload(path, logo, { upsert: true })).error)
    return { error: uploadFailed };

  const logoUrl = path ? `/storage/v1/object/public/${bucket}/${path}` : (logo as string | null);
  const saved = await supabase.rpc('save_agency', { ...details, logo_url: logoUrl ?? undefined });
  if (saved.error) return saved;

  const stored = (await files.list(userId)).data?.map(({ name }) => `${userId}/${name}`) ?? [];
  const unused = stored.filter((each) => !logoUrl?.endsWith(each));
  if (unused.length > 0) await files.remove(unused);
  return saved;
}

export const agencyApi = api.enhanceEndpoints({ addTagTypes: ['Agency'] });
const changes = { invalidatesTags: ['Agency'] } as const;

export const {
  useOwnAgencyQuery,
  useSaveAgencyMutation,
  useCloseAgencyMutation,
  useInviteAgentMutation,
  useCancelInvitationMutation,
  useAnswerInvitationMutation,
  useRemoveAgentMutation,
} = agencyApi.injectEndpoints({
  endpoints: (build) => ({
    ownAgency: build.query({ query: rpc('own_agency', { get: true }), providesTags: ['Agency'] }),
    saveAgency: build.mutation<unknown, AgencyChange>({
      query: (change) => (supabase) => saveAgency(supabase, change),
      ...changes,
    }),
    closeAgency: build.mutation({ query: rpc('close_agency'), ...changes }),
    inviteAgent: build.mutation({ query: rpc('invite_agent'), ...changes }),
    cancelInvitation: build.mutation({ query: rpc('cancel_invitation'), ...changes }),
    answerInvitation: build.mutation({ query: rpc('answer_invitation'), ...changes }),
    removeAgent: build.mutation({ query: rpc('remove_agent'), ...changes }),
  }),
});
