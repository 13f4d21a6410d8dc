-- Written straight to the tables, so that seeding mails nobody.
create temporary table sample_conversations on commit drop
as
select
  'sample-' || serial as fingerprint, serial, is_from_seeker, listing_type, subject, messages,
  is_read, now() - age as started_at
from (
  values
    (1, true, 'For Rent', 'Water and the advance', interval '26 hours', false, array[
      'Hello, is this still available? Does the water run every day, and is the meter shared?',
      'It is still available. Water runs most days, there is a tank, and the meter is your own.',
      'Thank you. Would the owner take a shorter advance?',
      'I will ask today. You can book a viewing from the listing in the meantime.'
    ]),
    (2, true, 'For Sale', 'Title documents', interval '5 hours', false, array[
      'Good morning. May my lawyer see the title and the site plan before I come to view?'
    ]),
    (3, false, 'For Rent', 'A video viewing', interval '2 hours', false, array[
      'I am abroad until next month. Could you show me round by video at the weekend?'
    ]),
    (4, true, null, 'Paying before a viewing', interval '3 days', true, array[
      'Is it normal to be asked for a deposit before I have seen a home?',
      'No. See the home and the documents first, and report any listing that asks for that.'
    ]),
    (5, false, null, 'Listing a family house', interval '50 minutes', false, array[
      'I would like to let a house in Kumasi. What does it cost to list it?'
    ])
) as written (serial, is_from_seeker, listing_type, subject, age, is_read, messages);

insert into public.enquiries (
  fingerprint, type, sender_id, recipient_id, recipient_name, name, email, subject, message,
  agent_id, property_id, property_title, property_location, property_price, form_link, is_sample,
  created_at, asked_at
)
select
  fingerprint,
  case when listing.id is null then 'user_to_admin' else 'user_to_agent' end,
  seeker.id,
  listing.owner_id,
  agents.name,
  case when is_from_seeker then 'Sample Seeker' else 'Sample Visitor' end,
  coalesce(seeker.email, 'visitor@example.com'),
  subject,
  messages[1],
  agents.id, listing.id, listing.title, listing.location, listing.price,
  concat('/contact', '?property=' || listing.id),
  true, started_at, started_at
from sample_conversations
left join auth.users as seeker
  on is_from_seeker
  and seeker.email = 'seeker@example.com'
left join lateral (
  select
    properties.id, owner_id, agent_id, title, price,
    private.listing_card(properties) ->> 'location' as location
  from public.properties
  join auth.users on users.id = owner_id
  where users.email = 'landlord@example.com'
    and is_sample
    and status = 'Available'
    and category = 'Residential'
    and properties.listing_type::text = sample_conversations.listing_type
  order by properties.id
  limit 1
  offset serial
) as listing on true
left join public.agents on agents.id = listing.agent_id
order by started_at;

-- The two sides take turns.
insert into public.enquiry_replies (enquiry_id, author_id, message, created_at)
select
  enquiries.id,
  case
    when turn % 2 = 1 then sender_id
    else coalesce(recipient_id, (select id from auth.users where email = 'admin@example.com'))
  end,
  words,
  started_at + (turn - 1) * interval '35 minutes'
from sample_conversations
join public.enquiries using (fingerprint)
cross join unnest(messages) with ordinality as said (words, turn)
where turn > 1
order by enquiries.id, turn;

-- Everyone has read as far as they have written.
insert into public.enquiry_reads (enquiry_id, user_id, read_at)
select enquiries.id, author_id, case when is_read then now() else max(sent_at) end
from sample_conversations
join public.enquiries using (fingerprint)
cross join private.messages_of(enquiries)
where author_id is not null
group by enquiries.id, author_id, is_read;

insert into public.notifications (user_id, type, message, link, metadata, created_at)
select
  reader,
  'new_message',
  format(
    'Sample message from %s: %s',
    case when answered_at is null then name else recipient_name end,
    enquiries.subject
  ),
  private.conversation_link(id, type = 'user_to_admin'),
  jsonb_build_object(
    'contact_type', case when type = 'user_to_admin' then 'general' else 'agent' end,
    'enquiry_id', id
  ),
  coalesce(answered_at, asked_at)
from sample_conversations
join public.enquiries using (fingerprint)
cross join unnest(case
  when answered_at is null then array(select private.enquiry_recipients(enquiries))
  else array[sender_id]
end) as reader
where not is_read
order by coalesce(answered_at, asked_at);

insert into public.announcements (title, message, is_sample, created_at)
values (
  'See a home before you pay for it',
  E'Never pay rent, a deposit or a commission for a home that you have not seen.\n\n'
    || 'Ask for the documents, get every fee in writing, and report a listing that looks wrong.',
  true,
  now() - interval '2 days'
)
