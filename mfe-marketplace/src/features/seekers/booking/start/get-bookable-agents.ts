import { rpc } from '@efie/contract';
import { api } from '../../../../api';

export const { useBookableAgentsQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    bookableAgents: build.query({ query: rpc('bookable_agents', { get: true }) }),
  }),
});
