import { feeColumns, type FeeName } from '../../../../shared/costs/calculate';
import { isPricedWhole } from '../../fields/field-types';
import { applies, eachPlain, fieldNames } from '../../fields/listing-fields';
import type { EditableListing, ListingFields, Place } from '../types';
import { automaticTitle } from './automatic-title';
import { isSame, pickValues, type ListingValues, type Problems } from './listing-values';
import * as parse from './parsers';
import { parserFor } from './plain-values';
import {
  heldBackBy,
  readAmenities,
  readContact,
  readPlot,
  readPosition,
  readPrice,
  readVideos,
} from './read-groups';
import { toValues } from './to-values';
import { valueReader, type ValueReader } from './value-reader';

interface ReadingContext {
  places: Place[];
  dollarRate?: number;
  /** Absent until the first save. */
  stored?: EditableListing;
  /** One that the database has refused, because another of the lister's listings has it. */
  takenReference?: string;
}

function readTerms(
  reader: ValueReader,
  plain: Partial<ListingFields>,
  { stored, dollarRate }: ReadingContext,
) {
  const { values, typed } = reader;
  const hasPeriod =
    applies('pricePeriod', values) && (values.pricePeriod !== 'term' || isPricedWhole(values));
  const terms = {
    ...plain,
    ...readPrice(reader, stored?.fields, dollarRate),
    price_period: (hasPeriod && values.pricePeriod) || null,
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
  };
}

function readFields(reader: ValueReader, context: ReadingContext): Partial<ListingFields> {
  const { values, typed, ifAsked, refuse } = reader;
  const plain = eachPlain('column', ({ name, type }) =>
    typed(name, parserFor(type)),
  ) as Partial<ListingFields>;
  const facts = {
    ...readTerms(reader, plain, context),
    listing_type: values.listingType || refuse('listingType', 'Choose the deal'),
    category: values.category,
    place_id: values.placeId ? Number(values.placeId) : null,
  };
  const { reference } = plain;
  const title = typed('title', parse.words(140));
  const documents = ifAsked('documents', () => values.documents);

  return {
    ...facts,
    ...readPlot(reader),
    title: title === null ? automaticTitle(facts, context.places) : title,
    reference:
      reference && reference === context.takenReference
        ? refuse('reference', 'Another of your listings has this reference')
        : reference,
    area: typed('area', parse.wholeNumber(1, 2_000_000_000)),
    land_documents: documents === null ? [] : documents,
    location: typed('location', parse.words(160)),
    amenities: readAmenities(reader),
    position: readPosition(reader),
    contact: readContact(reader, context.stored?.fields.contact),
    videos: readVideos(reader),
    notes: typed('notes', parse.words(2000)),
  };
}

/** What a draft may lack, but a published listing may not. */
function gapsIn(fields: Partial<ListingFields>, { stored }: ReadingContext): Problems {
  const gaps: Problems = {};
  // An imported listing can be live with only the lister's words for its place.
  const mayLackPlace = stored && stored.status !== 'Draft' && stored.fields.place_id === null;
  if (fields.place_id === null && !mayLackPlace && !(fields.location && fields.position)) {
    gaps.placeId = fields.location
      ? 'Choose its town from the list, or place the pin'
      : 'Choose a place from the list';
  }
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
    edited: fieldNames.filter((name) => opened && !isSame(settled[name], opened[name])),
    problems: { ...gapsIn(fields, context), ...faults },
  };
}

export type Reading = ReturnType<typeof readValues>;
