import { anonymousClient, ownerQuery } from '../testing';
import { landlord } from './fixtures';

type User = Awaited<ReturnType<typeof landlord>>;

export async function join(owner: User, agent: User) {
  await owner.client.rpc('invite_agent', { email: agent.email }).throwOnError();
  const { data } = await owner.client.rpc('agency_team').throwOnError();
  const agency = data?.agencyId ?? 0;
  await agent.client.rpc('answer_invitation', { agency, accepts: true }).throwOnError();
  return agency;
}

export async function agencyOfTwo() {
  const [owner, agent] = [await landlord(), await landlord()];
  await owner.client
    .rpc('save_agency', { name: 'Sample Agency', phone: '+233300000000' })
    .throwOnError();
  return { owner, agent, id: await join(owner, agent) };
}

/** Gives the lead's id. */
export async function enquire(property_id: number, client = anonymousClient(), phone?: string) {
  const email = `${crypto.randomUUID()}@example.com`;
  const words = {
    name: 'A Seeker',
    email,
    subject: 'A question',
    message: 'Is it still available?',
  };
  await client
    .rpc('send_enquiry', { ...words, request_key: crypto.randomUUID(), property_id, phone })
    .throwOnError();
  const sql = 'select max(id)::integer as id from public.enquiries where property_id = $1';
  return (await ownerQuery<{ id: number }>(sql, [property_id]))[0]?.id ?? 0;
}

export const leadsOf = async ({ client }: User, show = 'all') =>
  (await client.rpc('list_leads', { show }).throwOnError()).data.items;
