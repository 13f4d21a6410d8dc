import type { Cell } from '../sheet/sheet';
import { fold } from '../values/text';
import { fieldNames, fields, type FieldName } from './fields';

/** What listers call each field besides its label, likeliest first. */
const otherHeadings: Partial<Record<FieldName, string>> = {
  reference: 'ref, ref no, reference no, reference number, ref number, code, id, sku',
  title: 'headline, name, advert, ad title, property, listing',
  deal: 'listing type, deal type, offer type, transaction, transaction type, purpose, sale or rent, rent or sale, sale rent, rent sale, offer, for, type, status, category',
  category: 'use, sector, type',
  kind: 'subcategory, sub category, house type, type of property, building type, kind, type, category',
  price: 'asking price, sale price, selling price, rent, rental, rent price, amount, cost, rate',
  period: 'period, per, frequency, rent period, payment period',
  priceType: 'negotiable',
  location: 'neighbourhood, neighborhood, suburb, locality, community, area, address, loc',
  place: 'city, town, city town, town city, district, municipality, region',
  bedrooms: 'bedroom, beds, bed, bdrm, bdrms, br, brm, rooms',
  bathrooms: 'bathroom, baths, bath, washrooms, washroom',
  size: 'floor area, floor size, area, built area, living area, sqm, sqft, m2',
  sizeUnit: 'area unit',
  furnishing: 'furnished, is furnished',
  amenities: 'features, facilities',
  parking: 'garage, garages, parking spaces, parking space, car park',
  description: 'details, desc, about',
  advance: 'rent advance, advance payment',
  deposit: 'security deposit, caution deposit, caution fee, damage deposit',
  commission:
    'agent fee, agency fee, agent commission, agency commission, agents fee, commission rate',
  leaseTerm: 'term, lease length, lease period',
  vat: 'vat',
  plot: 'plot size, land size, land area, lot size, dimensions, plot sides',
  yearsLeft: 'years remaining, remaining years',
  documents: 'documents',
  latitude: 'lat',
  longitude: 'lng, lon, long',
  digitalAddress: 'gps address, ghana post gps',
  contactName: 'agent, agent name, contact person, contact',
  phone: 'phone, phone number, agent phone, contact number, telephone, tel, mobile, contact',
  whatsapp: 'whatsapp number',
  email: 'email, email address, agent email',
  available:
    'availability, avail, is available, vacant, live, active, is active, published, on the market, on market, sold, is sold, let, rented, is rented, taken, occupied, withdrawn, unavailable',
};

interface Candidate {
  field: FieldName;
  /** Lower is surer. */
  rank: number;
}

const keyOf = (heading: string) => fold(heading).replaceAll(' ', '');

const candidates = new Map<string, Candidate[]>();
for (const field of fieldNames) {
  [fields[field].label, ...(otherHeadings[field]?.split(', ') ?? [])].forEach((heading, rank) => {
    candidates.set(keyOf(heading), [...(candidates.get(keyOf(heading)) ?? []), { field, rank }]);
  });
}

const qualifiers =
  /\b(?:no of|number of|num|property|listing|total|in|gh[sc]?|cedis|usd|gbp|eur|sq ?(?:m|ft)|m2|acres|(?:per )?(?:month|year|annum)(?:s|ly)?|annual|percent(?:age)?|pct|still|current(?:ly)?|new|reduced|revised|discounted|of rent|p ?[am]|us|dollars|thousands|millions|000s?)\b/g;

/** The fields that a heading may name, whatever its case, spacing and units. */
export function candidatesFor(heading: string): Candidate[] {
  if (heading.length > 80) return [];
  const name = heading.replace(/[([].*?[)\]]/g, ' ');
  const words = fold(name.replace(/(?<=[a-z])(?=[A-Z])/g, ' '));
  const bare = keyOf(words.replace(qualifiers, ' '));
  return candidates.get(keyOf(name)) ?? candidates.get(bare) ?? [];
}

export function countHeadings(cells: Cell[]): number {
  return new Set(cells.flatMap((cell) => candidatesFor(String(cell))[0]?.field ?? [])).size;
}
