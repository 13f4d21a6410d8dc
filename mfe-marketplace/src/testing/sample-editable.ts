import type { EditableListing, ListingFields, Place } from '../features/listers/editor/types';

const neighbourhood = {
  kind: 'neighbourhood' as const,
  spellings: [],
  latitude: 5.6,
  longitude: -0.18,
};

export const samplePlaces: Place[] = [
  { ...neighbourhood, id: 1, name: 'Osu', label: 'Osu, Accra' },
  { ...neighbourhood, id: 2, name: 'East Legon', label: 'East Legon, Accra' },
  { ...neighbourhood, id: 3, name: 'Legon', label: 'Legon, Accra' },
  { ...neighbourhood, id: 4, name: 'Lapaz', label: 'Lapaz, Accra', spellings: ['Abeka Lapaz'] },
];

/** A draft of a rental, as `editable_listing` gives it. */
export const sampleEditable = (
  fields: Partial<ListingFields> = {},
  status: EditableListing['status'] = 'Draft',
): EditableListing => ({
  id: 7,
  status,
  isPublic: status === 'Available',
  revision: 'first',
  fields: {
    title: '2-bedroom house for rent in Osu',
    listing_type: 'For Rent',
    category: 'Residential',
    subcategory: 'House',
    bedrooms: 2,
    place_id: 1,
    price: 100_000,
    price_type: 'Fixed',
    price_period: 'month',
    amenities: [],
    land_documents: [],
    videos: [],
    reference: null,
    description: null,
    bathrooms: null,
    area: null,
    furnishing: null,
    location: null,
    vat_included: null,
    lease_term_months: null,
    advance_months: null,
    deposit: null,
    deposit_months: null,
    deposit_percent: null,
    commission: null,
    commission_months: null,
    commission_percent: null,
    viewing_fee: null,
    service_charge: null,
    service_charge_in_advance: null,
    plot_width: null,
    plot_length: null,
    tenure: null,
    tenure_years_left: null,
    grantor: null,
    contact: null,
    position: null,
    ...fields,
  },
});
