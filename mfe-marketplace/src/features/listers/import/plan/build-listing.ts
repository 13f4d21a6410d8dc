import { eachPlain } from '../../fields/listing-fields';
import { blankColumns, type Columns, type Listing, type Portfolio } from '../stored/listing';
import type { Stated } from '../columns/fields';
import { checkFees, checkPrice, checkRules, checkSize } from './check-listing';
import { composeTitle, dealNamedIn, inferCategory } from './infer';
import type { PlaceMatcher } from './places';
import type { Report, Settings } from './plan';
import type { Ask } from './questions';
import { agentNamed } from './settle-agent';
import { settleAmenities, settleContact, settlePosition, settleSize } from './settle-details';
import { createMoneySettler } from './settle-money';
import { createPlaceSettler } from './settle-place';
import { settleStatus } from './settle-status';
import { statusIn, wordedFacts } from './worded-facts';

const blankListing: Listing = { columns: blankColumns, position: null, contact: null };

const withoutUndefined = (columns: Partial<Columns>): Partial<Columns> =>
  Object.fromEntries(Object.entries(columns).filter(([, value]) => value !== undefined));

const copiedColumns = (stated: Stated): Partial<Columns> => ({
  ...(eachPlain('column', ({ name, type }) =>
    type.is === 'money' ? undefined : stated[name],
  ) as Partial<Columns>),
  title: stated.title,
  listing_type: stated.deal,
  category: stated.category,
  land_documents: stated.documents,
});

/** A value for all rows settles a deal and its terms only where nothing else does. */
function settleDeal(columns: Columns, own: Stated, shared: Stated, priceHeading: string) {
  columns.listing_type ||=
    dealNamedIn(columns.title) ??
    shared.deal ??
    dealNamedIn(priceHeading) ??
    (columns.price_period === 'month' ? 'For Rent' : '');

  if (columns.listing_type !== 'For Sale') columns.price_period ??= shared.period ?? null;
  else if (!own.period && !own.price?.period) columns.price_period = null;
  if (columns.listing_type === 'For Sale' && shared.advance !== undefined)
    columns.advance_months = null;
  if (columns.listing_type === 'For Lease') columns.lease_term_months ??= shared.leaseTerm ?? null;
}

/** A price under "Sale price" is not a rent, nor the other way round. */
function checkDeal({ listing_type, title }: Columns, own: Stated, heading: string, report: Report) {
  const isOther = (deal?: string) =>
    deal && listing_type && (deal === 'For Sale') !== (listing_type === 'For Sale');
  const headed = /[/&]| or /.test(heading.replace(/\/ ?(?:month|year).*/i, ''))
    ? undefined
    : dealNamedIn(heading);
  if (own.price && !own.price.period && isOther(headed)) {
    report.refuse(
      'price',
      `It is ${listing_type.toLowerCase()}, but this column is for another deal.`,
    );
  }
  if (own.title && isOther(dealNamedIn(title))) {
    report.warn('deal', `It is ${listing_type.toLowerCase()}, but its title says otherwise.`);
  }
}

/** Exports write 0 for land's rooms. Real ones are left, for the rules to refuse. */
function clearLandOfRooms(columns: Columns, own: Stated) {
  if (columns.category === 'Land') {
    if (!own.bedrooms) columns.bedrooms = null;
    if (!own.bathrooms) columns.bathrooms = null;
    if (!own.furnishing || own.furnishing === 'Unfurnished') columns.furnishing = null;
  }
}

/** Gives the function that lays what a row says over its listing, or over a blank one. */
export function createListingBuilder(
  { places, dollarRate, listerName, agents }: Portfolio,
  matchPlace: PlaceMatcher,
  settings: Settings,
  ask: Ask,
) {
  const { settlePlace, checkPin, placeQuestions, labels } = createPlaceSettler(
    places,
    matchPlace,
    settings,
  );
  const { settlePrice, settleFee, currencies } = createMoneySettler(settings, ask, dollarRate);
  const titleFor = (columns: Columns) => composeTitle(columns, labels.get(columns.place_id ?? 0));

  function buildListing(
    own: Stated,
    shared: Stated,
    priceHeading: string,
    report: Report,
    before = blankListing,
  ) {
    const inColumns = { ...shared, deal: undefined, leaseTerm: undefined, ...own };
    const worded =
      before === blankListing
        ? wordedFacts(inColumns, matchPlace, report)
        : { status: own.status ?? shared.status ?? statusIn(own.title ?? '') };
    const stated = { ...inColumns, ...worded };
    const position = settlePosition(stated, before.position, report);
    const columns: Columns = {
      ...before.columns,
      ...withoutUndefined({
        ...copiedColumns(stated),
        ...settlePrice(own, shared, before.columns, report),
        ...settleSize({ ...own, ...worded }, shared, report),
        ...settlePlace(stated, before),
      }),
      amenities: settleAmenities(stated, before),
      status: settleStatus(before.columns.status, stated, settings.publish, report),
    };

    const hasFailed = (name: string) => report.problems.some(({ field }) => field === name);
    settleDeal(columns, own, shared, priceHeading);
    checkDeal(columns, own, priceHeading, report);
    for (const fee of ['deposit', 'commission'] as const) {
      Object.assign(columns, settleFee(fee, stated, columns, report));
    }
    columns.category ||= inferCategory(columns) ?? '';
    if (!columns.category && !hasFailed('category') && !hasFailed('bedrooms')) {
      report.warn('category', 'Nothing says what it is, so it is listed as residential.');
    }
    columns.category ||= 'Residential';
    clearLandOfRooms(columns, own);

    if (before === blankListing) {
      if (stated.price === undefined && !hasFailed('price')) {
        report.warn('price', 'There is no price, so it is shown as “Price on request”.');
      }
      if (!columns.place_id && !columns.location && !hasFailed('location')) {
        report.warn('location', 'There is no location, so a search by place will not find it.');
      }
    }
    // A composed title follows the facts. One that the lister wrote is theirs.
    if (!columns.title || (!stated.title && columns.title === titleFor(before.columns))) {
      columns.title = titleFor(columns);
    }

    if (!hasFailed('deal') && !hasFailed('period')) checkRules(columns, report);
    const asked = ['price', 'price_period', 'listing_type'] as const;
    if (asked.some((name) => columns[name] !== before.columns[name])) checkPrice(columns, report);
    if (columns.area !== before.columns.area) checkSize(columns, report);
    checkFees(columns, report);
    const listing = {
      columns,
      position,
      contact: settleContact(
        stated,
        before.contact,
        agentNamed(stated, agents) ?? listerName,
        report,
      ),
      notes: stated.notes ?? before.notes,
    };
    checkPin(listing, report);
    return listing;
  }

  return { buildListing, placeQuestions, currencies, labels };
}
