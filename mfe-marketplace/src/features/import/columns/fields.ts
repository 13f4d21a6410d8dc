import type { CellContext } from '../values/cell-context';
import * as choices from '../values/choices';
import { readLatitude, readLongitude } from '../values/coordinate';
import { monthsWithin, readBathrooms, readBedrooms, readYears } from '../values/counts';
import { readAmenities, readEmail, readPhone, readReference } from '../values/details';
import { readAmount, readFee } from '../values/fee';
import { readPrice } from '../values/money';
import { readSize } from '../values/size';
import { readAvailable, status } from '../values/status';
import { limited, lineOf } from '../values/text';

interface Field {
  label: string;
  /** Throws a `CellError`. Undefined means that the cell says nothing after all. */
  read: (text: string, context: CellContext) => unknown;
  choices?: string[];
  example?: string;
  /** It tells one listing from another, so it cannot be the same for all rows. */
  isOwn?: true;
  /** Several columns may each hold a part of it, as a town and its city do. */
  isJoined?: true;
}

/** What a column can be, in the order of the template. */
const definitions = {
  reference: { label: 'Reference', read: readReference, example: 'EL-104', isOwn: true },
  title: { label: 'Title', read: lineOf(140), example: '3 bedroom house with a garden' },
  deal: { label: 'Deal', ...choices.deal },
  category: { label: 'Category', ...choices.category },
  kind: { label: 'Property type', read: lineOf(40), example: 'House' },
  price: { label: 'Price', read: readPrice, example: 'GH₵3,500/month, 1.2m or On request' },
  currency: { label: 'Currency', ...choices.currency },
  period: { label: 'Price period', ...choices.period },
  priceType: { label: 'Price type', ...choices.priceType },
  location: {
    label: 'Location',
    read: lineOf(160),
    example: 'East Legon near the mall',
    isJoined: true,
  },
  place: { label: 'Place', read: lineOf(160), example: 'Accra', isJoined: true },
  bedrooms: { label: 'Bedrooms', read: readBedrooms, example: '3' },
  bathrooms: { label: 'Bathrooms', read: readBathrooms, example: '2' },
  size: { label: 'Size', read: readSize, example: '290 sqm or 3,000 sqft' },
  sizeUnit: { label: 'Size unit', ...choices.areaUnit },
  furnishing: { label: 'Furnishing', ...choices.furnishing },
  amenities: { label: 'Amenities', read: readAmenities, example: 'Borehole; Backup power' },
  parking: { label: 'Parking', read: choices.readParking, example: 'Yes, or a number of cars' },
  description: {
    label: 'Description',
    read: (text: string) => limited(text, 5000),
    example: 'Up to 5,000 characters',
  },
  advance: { label: 'Advance', read: monthsWithin(0, 120), example: '6 months' },
  deposit: { label: 'Deposit', read: readFee, example: '3,500 or 1 month' },
  commission: { label: 'Commission', read: readFee, example: '2,100, 10% or 1 month' },
  viewingFee: { label: 'Viewing fee', read: readAmount, example: '100 or None' },
  leaseTerm: { label: 'Lease term', read: monthsWithin(1, 1188), example: '5 years' },
  vat: { label: 'VAT included', ...choices.yesOrNo },
  plot: { label: 'Plot', read: readSize, example: '100x70' },
  tenure: { label: 'Tenure', ...choices.tenure },
  yearsLeft: { label: 'Years left', read: readYears, example: '85' },
  grantor: { label: 'Grantor', ...choices.grantor },
  documents: {
    label: 'Land documents',
    read: choices.readLandDocuments,
    example: 'Indenture; Site plan',
  },
  latitude: { label: 'Latitude', read: readLatitude, example: '5.6393', isOwn: true },
  longitude: { label: 'Longitude', read: readLongitude, example: '-0.1625', isOwn: true },
  digitalAddress: {
    label: 'Digital address',
    read: lineOf(20),
    example: 'GA-123-4567',
    isOwn: true,
  },
  exactPin: { label: 'Show exact pin', ...choices.yesOrNo },
  contactName: { label: 'Contact name', read: lineOf(120), example: 'Ama Mensah' },
  phone: { label: 'Contact phone', read: readPhone, example: '024 412 3456' },
  whatsapp: { label: 'WhatsApp', read: readPhone, example: '024 412 3456' },
  email: { label: 'Contact email', read: readEmail, example: 'ama@example.com' },
  status: { label: 'Status', ...status },
  available: { label: 'Available', read: readAvailable, example: 'Yes or No' },
  page: {
    label: 'Listing page',
    read: lineOf(300),
    example: 'Filled in by an export',
    isOwn: true,
  },
} satisfies Record<string, Field>;

export type FieldName = keyof typeof definitions;

/** What a row says. A field that it leaves blank is absent. */
export type Stated = { [Name in FieldName]?: ReturnType<(typeof definitions)[Name]['read']> };

export const fields: Record<FieldName, Field> = definitions;
export const fieldNames = Object.keys(fields) as FieldName[];
