import { rpc } from '@efie/contract';
import { api } from '../../../api';

export interface Colleague {
  id: string;
  name: string;
  email: string;
}

/** The agency that the user owns. */
export interface Team {
  agencyId: number;
  /** The owner first. */
  agents: Colleague[];
}

/** The `or` filter for the listings that a user keeps: their own, and their agency's. */
export const keptBy = (userId: string, team: Team | null) =>
  `owner_id.eq.${userId}${team ? `,agency_id.eq.${team.agencyId}` : ''}`;

const { useTeamQuery, useAssignListingsMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    team: build.query({ query: rpc('agency_team', { get: true }), keepUnusedDataFor: 0 }),
    assignListings: build.mutation({ query: rpc('assign_listings') }),
  }),
});

export { useAssignListingsMutation };

/** Whom the user can give work to. Nobody, unless they own an agency with other agents. */
export function useAgents() {
  const agents = useTeamQuery(undefined).data?.agents;
  return agents && agents.length > 1 ? agents : undefined;
}
