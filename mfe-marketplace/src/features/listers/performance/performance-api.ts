import { rpc } from '@efie/contract';
import type { RecordPage } from '@efie/shared-ui';
import { api } from '../../../api';
import type { ListingStatus } from '../../../shared/listing-summary';
import type { NeighbourhoodMedian } from '../../../shared/listing/types';

export const measures = {
  shown: 'Shown',
  opened: 'Opened',
  calls: 'Calls',
  whatsapps: 'WhatsApp',
  enquiries: 'Enquiries',
  viewings: 'Viewings',
};

export type Measure = keyof typeof measures;
export type Counts = Record<Measure, number>;
export const measureNames = Object.keys(measures) as Measure[];

export interface ListingPerformance {
  id: number;
  title: string;
  status: ListingStatus;
  counts: Counts;
  /** Null with fewer than five like it. */
  isForSale: boolean;
  median: NeighbourhoodMedian | null;
}

export interface AgentPerformance {
  id: string;
  name: string;
  listings: number;
  counts: Counts;
  unanswered: number;
  /** The median time to a first reply, over the enquiries that have had one. */
  replyMinutes: number | null;
}

export interface Performance extends RecordPage<ListingPerformance> {
  totals: Counts;
  stepDays: number;
  /** Each from its `day`, oldest first. */
  steps: { day: string; counts: Counts }[];
  /** Only for an agency's owner. */
  agents: AgentPerformance[];
}

export const { usePerformanceQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    performance: build.query({
      query: rpc('performance_page', { get: true }),
      keepUnusedDataFor: 0,
    }),
  }),
});
