import { feeColumns, type FeeName } from '../../../shared/costs/calculate';
import type { EditableListing, ListingFields, Place } from '../types';
import { automaticTitle } from './automatic-title';
import { fitsKind, periodOf } from './fits-kind';
import {
  isSame,
  pickValues,
  valueNames,
  type ListingValues,
  type Problems,
} from './listing-values';
import * as parse from './parsers';
import {
  heldBackBy,
  readAmenities,
  readContact,
  readPlot,
  readPosition,
  readVideos,
} from './read-groups';
import { toValues } from './to-values';
import { valueReader, type ValueReader } from './value-reader';

interface ReadingContext {
  places: Place[];
  /** Absent until the first save. */
  stored?: EditableListing;
  /** One that the database has refused, because another of the lister's listings has it. */
  takenReference?: string;
}

function readTerms({ values, typed, ifAsked }: ValueReader, { stored }: ReadingContext) {
  const terms = {
    price: typed('price', parse.price),
    price_period: fitsKind('pricePeriod', values) ? periodOf(values) || null : null,
    lease_term_months: typed('leaseTerm', parse.duration),
    advance_months: typed('advanceMonths', parse.wholeNumber(0, 120)),
  };
  const onceSaved = (name: 'price' | 'lease_term_months' | 'advance_months') =>
    terms[name] === undefined ? (stored?.fields[name] ?? null) : terms[name];
  const asked = {
    listing_type: values.listingType,
    price: onceSaved('price'),
    price_period: terms.price_period,
    lease_term_months: onceSaved('lease_term_months'),
    advance_months: onceSaved('advance_months'),
  };

  function fee(name: FeeName) {
    const given = typed(name, parse.givenFee(asked));
    return given === undefined ? {} : feeColumns(name, given, asked);
  }

  return {
    ...terms,
    ...fee('deposit'),
    ...fee('commission'),
    price_type: values.priceType,
    vat_included: ifAsked('vat', () => (values.vat ? values.vat === 'included' : null)),
    viewing_fee: typed('viewingFee', parse.fee),
  };
}

function readFields(reader: ValueReader, context: ReadingContext): Partial<ListingFields> {
  const { values, typed, chosen, ifAsked, refuse } = reader;
  const facts = {
    listing_type: values.listingType,
    category: values.category,
    subcategory: typed('subcategory', parse.words(40)),
    bedrooms: typed('bedrooms', parse.wholeNumber(0, 100)),
    place_id: values.placeId ? Number(values.placeId) : null,
  };
  const title = typed('title', parse.words(140));
  const reference = typed('reference', parse.words(60));
  const documents = ifAsked('documents', () => values.documents);

  return {
    ...facts,
    ...readPlot(reader),
    ...readTerms(reader, context),
    title: title === null ? automaticTitle(facts, context.places) : title,
    description: typed('description', parse.words(5000)),
    reference:
      reference && reference === context.takenReference
        ? refuse('reference', 'Another of your listings has this reference')
        : reference,
    bathrooms: typed('bathrooms', parse.wholeNumber(0, 100)),
    area: typed('area', parse.wholeNumber(1, 2_000_000_000)),
    furnishing: chosen('furnishing'),
    tenure: chosen('tenure'),
    tenure_years_left: typed('yearsLeft', parse.wholeNumber(1, 999)),
    grantor: chosen('grantor'),
    land_documents: documents === null ? [] : documents,
    location: typed('location', parse.words(160)),
    amenities: readAmenities(reader),
    position: readPosition(reader),
    contact: readContact(reader),
    videos: readVideos(reader),
  };
}

/** What a draft may lack, but a published listing may not. */
function gapsIn(fields: Partial<ListingFields>, { stored }: ReadingContext): Problems {
  const gaps: Problems = {};
  // An imported listing can be live with only the lister's words for its place.
  const mayLackPlace = stored && stored.status !== 'Draft' && stored.fields.place_id === null;
  if (fields.place_id === null && !mayLackPlace) gaps.placeId = 'Choose a place from the list';
  if (fields.listing_type !== 'For Sale' && fields.price && !fields.price_period) {
    gaps.pricePeriod = 'Say what the price pays for';
  }
  if (fields.listing_type === 'For Lease' && fields.lease_term_months === null) {
    gaps.leaseTerm = 'A lease needs its term';
  }
  return gaps;
}

/** What the form holds, in the database's terms. */
export function readValues(values: ListingValues, context: ReadingContext) {
  const { stored, places } = context;
  const opened = stored && toValues(stored.fields, places);
  const reader = valueReader(values, opened);
  const fields = readFields(reader, context);
  const changes: Partial<ListingFields> = Object.fromEntries(
    Object.entries(fields).filter(
      ([name, value]) =>
        value !== undefined && !isSame(value, stored?.fields[name as keyof ListingFields]),
    ),
  );

  const { faults } = reader;
  // "1500" and "1,500" are one price, so values are compared as they would be once saved.
  const tidy = stored && toValues({ ...stored.fields, ...changes }, places);
  const settled = { ...values, ...tidy, ...pickValues(values, heldBackBy(faults)) };

  return {
    /** All that can be saved and differs from what is stored. */
    changes,
    /** The values as they will be shown once saved, and as typed where they cannot be. */
    settled,
    edited: valueNames.filter((name) => opened && !isSame(settled[name], opened[name])),
    problems: { ...gapsIn(fields, context), ...faults },
  };
}

export type Reading = ReturnType<typeof readValues>;
