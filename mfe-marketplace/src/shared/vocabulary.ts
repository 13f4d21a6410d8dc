/**
 * The words that people use for what a listing is, folded, by the search parameter and value that
 * each stands for. The importer reads them here, and `npm run db:diff` copies them for search.
 */
export const vocabulary = {
  type: {
    buy: 'for sale, 4 sale, 4sale, forsale, on sale, outright sale, to buy, sale, sales, buy, buying, sell, selling, purchase',
    rent: 'for rent, 4 rent, 4rent, forrent, to rent, to let, 2 let, tolet, for hire, rent, rental, rentals, renting, letting',
    lease: 'for lease, 4 lease, forlease, to lease, long lease, lease, leasing',
  },
  propertyType: {
    house: 'house, hse, mansion, duplex',
    apartment: 'apartment, appartment, flat, apt, aptmt, condo',
    penthouse: 'penthouse',
    bungalow: 'bungalow',
    townhouse: 'townhouse, town house',
    villa: 'villa',
    'chamber-and-hall':
      'chamber and hall, chamber hall, chamber n hall, chamber nd hall, hall and chamber, hall n chamber',
    'single-room': 'single room, single rm, self contained room',
    hostel: 'hostel, homestel',
    shop: 'shop, store',
    office: 'office, office space',
    warehouse: 'warehouse',
    land: 'land, plot, farmland',
  },
  furnishing: {
    furnished: 'furnished, fully furnished',
    'semi-furnished':
      'semi furnished, semifurnished, partly furnished, part furnished, partially furnished',
    unfurnished: 'unfurnished, not furnished, un furnished',
  },
  tenure: { freehold: 'freehold, free hold', leasehold: 'leasehold, lease hold' },
  documents: {
    'title-certificate':
      'titled, registered, title, land title, title certificate, land title certificate, title deed',
    indenture: 'indenture',
    'site-plan': 'site plan, siteplan',
    'allocation-note': 'allocation note, allocation paper, allocation letter',
  },
  terms: {
    'no-viewing-fee':
      'no viewing fee, without viewing fee, no viewing fees, free viewing, no moving fee',
    'no-commission':
      'no commission, no comm, commission free, no agent fee, no agent fees, without agent fee, without agent fees, without commission, no agency fee, no agency fees',
    'verified-number': 'verified number, verified phone',
    owner:
      'no agent, no agents, without agent, without an agent, by owner, from owner, from the owner, direct from owner, direct from the owner, direct owner, owner direct, from landlord, from the landlord, direct landlord, direct from landlord',
  },
  /** These follow a number. */
  rooms: {
    Beds: 'bedroom, bed room, bedroomed, bedrom, bed rm, bedrm, bed, bdroom, bdrm, bdr, brm, br, bd, bhk',
    Baths: 'bathroom, bath room, bath, bth, washroom, wash room, toilet, wc',
  },
};
