import { FactList } from '@efie/shared-ui';
import { AdvanceNote } from '../../../../shared/costs/advance-note';
import type { FeeName } from '../../../../shared/costs/calculate';
import { describeFee } from '../../../../shared/costs/cost-facts';
import { cashToMoveInOf } from '../../../../shared/costs/move-in';
import styles from '../editor.module.css';
import { Chosen, FieldsOf, Part, Plain, Row, Typed } from '../fields';
import { useListingForm } from '../form-context';
import { previewListing } from '../preview/preview-listing';
import type { EditableListing } from '../types';
import { PegField, PriceField } from './price-field';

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
  const cash = cashToMoveInOf(listing);

  // The ordinary keyboard, because a numeric one has no "%" or "month".
  function fee(name: FeeName, hint: string) {
    const share = listing.terms[`${name}Share`];
    return (
      <Typed
        name={name}
        prefix={!share && 'GH₵'}
        hint={share ? describeFee(name, listing) : hint}
      />
    );
  }

  return (
    <>
      <Part title="What does it cost?">
        <Row>
          <PriceField pesewas={listing.price} />
          <Plain name="vat" />
          {listingType === 'For Rent' ? (
            <Typed
              name="leaseTerm"
              label="Length of tenancy"
              optional
              className={styles.wide}
              hint="Such as monthly, or 2 years."
            />
          ) : (
            <Plain name="leaseTerm" />
          )}
        </Row>
        <PegField />
        {listingType === 'For Sale' && (
          <Row>{fee('commission', 'Or a share of the price, such as 5%.')}</Row>
        )}
        <Chosen
          name="pricePeriod"
          options={periods.slice(0, listingType === 'For Lease' ? 3 : 2)}
        />
        <Chosen name="priceType" options={priceTypes} />
        <Row>
          <FieldsOf row="running costs" />
        </Row>
      </Part>
      {listingType !== 'For Sale' && (
        <Part
          title="Move-in terms"
          lead='Enter 0 for a fee that you do not charge. An empty one shows as "Not stated".'
        >
          <Row>
            <Plain name="advance" />
            {fee('deposit', 'Or months of rent, such as 1 month.')}
          </Row>
          <Row>
            {fee('commission', 'Or a share of the advance, such as 10%.')}
            <FieldsOf row="fees" />
          </Row>
          {cash && (
            <FactList
              layout="rows"
              facts={[{ label: 'Cash to move in', value: cash, strong: true }]}
            />
          )}
          <AdvanceNote listing={listing} />
        </Part>
      )}
    </>
  );
}
