import { api } from '../../../../api';
import type { BookableAgent } from '../types';

export const { useBookableAgentsQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    bookableAgents: build.query<BookableAgent[], string>({
      query: (search) => (supabase, signal) =>
        supabase.rpc('bookable_agents', { search }, { get: true }).abortSignal(signal),
    }),
  }),
});
