import type { Supabase } from '@efie/contract';
import { formatPhone, saveFile } from '@efie/shared-ui';
import { writeCsv } from '@efie/shared-ui/csv';
import { stages, type Lead } from './leads-api';

const columns: Record<string, (lead: Lead) => string | null> = {
  Received: ({ createdAt }) => new Date(createdAt).toISOString().slice(0, 16).replace('T', ' '),
  Name: ({ name }) => name,
  Phone: ({ phone }) => phone && formatPhone(phone),
  Email: ({ email }) => email,
  Listing: ({ listingTitle }) => listingTitle,
  Agent: ({ agentName }) => agentName,
  Stage: ({ stage }) => stages[stage],
  Unanswered: ({ isUnanswered }) => (isUnanswered ? 'Yes' : 'No'),
  Subject: ({ subject }) => subject,
  Message: ({ message }) => message,
  'Private notes': ({ notes }) => notes,
};

/** Every lead that the caller has, newest first. */
export async function exportLeads(supabase: Supabase) {
  // One that arrives meanwhile moves the others down a place.
  const leads = new Map<number, Lead>();
  for (let page = 1, last = 1; page <= last; page += 1) {
    const { data } = await supabase
      .rpc('list_leads', { show: 'all', page, page_size: 500 })
      .throwOnError();
    for (const lead of data.items) leads.set(lead.id, lead);
    last = data.pageCount;
  }
  const rows = [...leads.values()]
    .sort((one, other) => other.id - one.id)
    .map((lead) => Object.values(columns).map((cellOf) => cellOf(lead) ?? ''));
  saveFile('leads.csv', writeCsv([Object.keys(columns), ...rows]), 'text/csv;charset=utf-8');
}
