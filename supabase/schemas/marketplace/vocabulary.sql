-- Written by `npm run db:diff` from mfe-marketplace/src/shared/vocabulary.ts.
create table private.vocabulary (
  phrase text,
  parameter text,
  value text not null,
  primary key (phrase, parameter)
);

alter table private.vocabulary enable row level security;

insert into private.vocabulary (parameter, value, phrase)
select parameter, value, unnest(phrases::text[])
from (values
  ('type', 'buy', '{for sale, 4 sale, 4sale, forsale, on sale, outright sale, to buy, sale, sales, buy, buying, sell, selling, purchase}'),
  ('type', 'rent', '{for rent, 4 rent, 4rent, forrent, to rent, to let, 2 let, tolet, for hire, rent, rental, rentals, renting, letting}'),
  ('type', 'lease', '{for lease, 4 lease, forlease, to lease, long lease, lease, leasing}'),
  ('propertyType', 'house', '{house, hse, mansion, duplex}'),
  ('propertyType', 'apartment', '{apartment, appartment, flat, apt, aptmt, condo}'),
  ('propertyType', 'penthouse', '{penthouse}'),
  ('propertyType', 'bungalow', '{bungalow}'),
  ('propertyType', 'townhouse', '{townhouse, town house}'),
  ('propertyType', 'villa', '{villa}'),
  ('propertyType', 'chamber-and-hall', '{chamber and hall, chamber hall, chamber n hall, chamber nd hall, hall and chamber, hall n chamber}'),
  ('propertyType', 'single-room', '{single room, single rm, self contained room}'),
  ('propertyType', 'hostel', '{hostel, homestel}'),
  ('propertyType', 'shop', '{shop, store}'),
  ('propertyType', 'office', '{office, office space}'),
  ('propertyType', 'warehouse', '{warehouse}'),
  ('propertyType', 'land', '{land, plot, farmland}'),
  ('furnishing', 'furnished', '{furnished, fully furnished}'),
  ('furnishing', 'semi-furnished', '{semi furnished, semifurnished, partly furnished, part furnished, partially furnished}'),
  ('furnishing', 'unfurnished', '{unfurnished, not furnished, un furnished}'),
  ('tenure', 'freehold', '{freehold, free hold}'),
  ('tenure', 'leasehold', '{leasehold, lease hold}'),
  ('documents', 'title-certificate', '{titled, registered, title, land title, title certificate, land title certificate, title deed}'),
  ('documents', 'indenture', '{indenture}'),
  ('documents', 'site-plan', '{site plan, siteplan}'),
  ('documents', 'allocation-note', '{allocation note, allocation paper, allocation letter}'),
  ('terms', 'no-viewing-fee', '{no viewing fee, without viewing fee, no viewing fees, free viewing, no moving fee}'),
  ('terms', 'no-commission', '{no commission, no comm, commission free, no agent fee, no agent fees, without agent fee, without agent fees, without commission, no agency fee, no agency fees}'),
  ('terms', 'verified-number', '{verified number, verified phone}'),
  ('terms', 'owner', '{no agent, no agents, without agent, without an agent, by owner, from owner, from the owner, direct from owner, direct from the owner, direct owner, owner direct, from landlord, from the landlord, direct landlord, direct from landlord}'),
  ('rooms', 'Beds', '{bedroom, bed room, bedroomed, bedrom, bed rm, bedrm, bed, bdroom, bdrm, bdr, brm, br, bd, bhk}'),
  ('rooms', 'Baths', '{bathroom, bath room, bath, bth, washroom, wash room, toilet, wc}')
) as words (parameter, value, phrases);
