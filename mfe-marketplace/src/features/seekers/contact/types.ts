import type { ListingSummary } from '../../../shared/listing-summary';

export interface ContactAgent {
  id: number;
  name: string;
  title: string | null;
  imageUrl: string | null;
}

/** What an enquiry is about. With a listing, the agent is that listing's; neither means support. */
export interface ContactTopic {
  listing: ListingSummary | null;
  agent: ContactAgent | null;
}
