import { Alert, FactList, formatMoney } from '@efie/shared-ui';
import { hasUnstatedCosts, longAdvanceMonths } from '../../listing/details/move-in-terms';
import { Chosen, Part, Row, Selected, Typed } from '../fields';
import { useListingForm } from '../form-context';
import { previewListing } from '../preview/preview-listing';
import type { EditableListing } from '../types';

const periods = [
  { value: 'month', label: 'A month' },
  { value: 'year', label: 'A year' },
  { value: 'term', label: 'The whole term' },
];

const priceTypes = ['Fixed', 'Negotiable'].map((value) => ({ value, label: value }));

export function PriceStep({ stored }: { stored: EditableListing }) {
  const { values, reading, choices } = useListingForm();
  const listing = previewListing(stored, reading.changes, choices.places);
  const { listingType } = values;
  const { cashToMoveIn, terms } = listing;

  return (
    <>
      <Part title="What does it cost?">
        <Row>
          <Typed
            name="price"
            prefix="GH₵"
            inputMode="decimal"
            hint='Empty shows "Price on request".'
          />
          <Selected name="vat" options={['included', 'not included']} />
          <Typed name="leaseTerm" hint="Such as 2 years, or 18 months." />
        </Row>
        <Chosen
          name="pricePeriod"
          options={periods.slice(0, listingType === 'For Lease' ? 3 : 2)}
        />
        <Chosen name="priceType" options={priceTypes} />
      </Part>
      {listingType !== 'For Sale' && (
        <Part
          title="Move-in terms"
          lead='Enter 0 for a fee that you do not charge. An empty one shows as "Not stated".'
        >
          <Row>
            <Typed name="advanceMonths" inputMode="numeric" suffix="months" />
            <Typed name="deposit" prefix="GH₵" inputMode="decimal" />
          </Row>
          <Row>
            <Typed name="commission" prefix="GH₵" hint="Or a percentage of the advance." />
            <Typed name="viewingFee" prefix="GH₵" inputMode="decimal" />
          </Row>
          {cashToMoveIn !== null && (
            <FactList
              layout="rows"
              facts={[
                {
                  label: 'Cash to move in',
                  value: `${hasUnstatedCosts(terms) ? 'At least ' : ''}${formatMoney(cashToMoveIn)}`,
                  strong: true,
                },
              ]}
            />
          )}
          {longAdvanceMonths(listing) && (
            <Alert tone="warning" role="note">
              The listing will point out that the advance is over six months.
              {values.category !== 'Land' && ' That is the limit in the Rent Act 1963 (Act 220).'}
            </Alert>
          )}
        </Part>
      )}
    </>
  );
}
