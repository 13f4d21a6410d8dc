import { titleOf } from '../../../shared/listing-wording';
import type { ContactTopic } from './types';

export const replyPromise = 'Replies typically come within 24 hours.';

export function idsOf({ listing, agent }: ContactTopic): { property?: number; agent?: number } {
  if (listing) return { property: listing.id };
  return agent ? { agent: agent.id } : {};
}

export function headingOf({ listing, agent }: ContactTopic): string {
  if (listing) return 'Contact Property Agent';
  return agent ? `Contact ${agent.name}` : 'Contact Support';
}

export function recipientOf({ listing, agent }: ContactTopic): string {
  return agent?.name ?? (listing ? 'The lister' : 'Support');
}

/** Words that can be sent as they are, because typing on a phone is slow. */
export function suggestedWords({ listing, agent }: ContactTopic) {
  const greeting = agent ? `Hello ${agent.name},` : 'Hello,';
  if (listing) {
    return {
      subject: `Inquiry about ${titleOf(listing)}`,
      message: `${greeting}\n\nI am interested in “${titleOf(listing)}”. Please send me more details.`,
    };
  }
  if (!agent) return { subject: '', message: '' };
  return {
    subject: `Inquiry for ${agent.name}`,
    message: `${greeting}\n\nI would like your help with a property. Please get in touch.`,
  };
}
