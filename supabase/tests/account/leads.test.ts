import { confirmedUser } from '../../testing';
import { enquire, leadsOf } from '../agency-fixtures';
import { landlord, publish } from '../fixtures';

let lister, seeker, listing;
beforeEach(async () => {
  [lister, seeker] = [await landlord(), await confirmedUser()];
  listing = await publish(lister);
});

const update = (lead_id, changes) => lister.client.rpc('update_lead', { lead_id, ...changes });
const reply = ({ client }, conversation_id, message) =>
  client
    .rpc('send_reply', { conversation_id, message, request_key: crypto.randomUUID() })
    .throwOnError();

test('a lead is unanswered until a reply or a stage, and again when the seeker writes', async () => {
  const replied = await enquire(listing.id, seeker.client, '+233244123456');
  const called = await enquire(listing.id);
  expect(await leadsOf(lister)).toMatchObject([
    { id: called, stage: 'new', isUnanswered: true, phone: null },
    { id: replied, stage: 'new', isUnanswered: true, phone: '+233244123456' },
  ]);

  await reply(lister, replied, 'It is.');
  await update(called, { stage: 'lost' }).throwOnError();
  expect(await leadsOf(lister, 'open')).toMatchObject([
    { id: replied, stage: 'contacted', isUnanswered: false },
  ]);

  await reply(seeker, replied, 'When can I see it?');
  expect(await leadsOf(lister, 'unanswered')).toMatchObject([{ id: replied }]);
});

test('the seeker sees neither notes nor stage, even in the copy of their data', async () => {
  const lead = await enquire(listing.id, seeker.client);
  await update(lead, { notes: 'Haggles', stage: 'offer' }).throwOnError();
  const seen = await Promise.all([
    seeker.client.from('enquiries').select().throwOnError(),
    seeker.client.rpc('list_leads', { show: 'all' }).throwOnError(),
    seeker.client.rpc('export_my_data').throwOnError(),
  ]);
  expect(JSON.stringify(seen)).not.toMatch(/Haggles|"offer"/);
});

test('a bad number, stage or note is refused with its reason', async () => {
  await expect(enquire(listing.id, seeker.client, '0244')).rejects.toThrow('Invalid phone format');
  const lead = await enquire(listing.id);
  expect((await update(lead, { stage: 'hot' })).error.message).toMatch(/^A stage is new/);
  expect((await update(lead, { notes: 'x'.repeat(2001) })).error.message).toMatch(/2,000/);
});
