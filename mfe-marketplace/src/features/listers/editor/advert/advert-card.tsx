import { Alert, ChoiceGroup, FactList, formatMoney, ui } from '@efie/shared-ui';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { cashToMoveIn, feesOf, termsOf } from '../../../../shared/costs/calculate';
import { isLet } from '../../fields/field-types';
import { applies, listingFields, type FieldName } from '../../fields/listing-fields';
import { blankColumns } from '../../import/stored/listing';
import { deals } from '../steps/property-step';
import type { Choices } from '../types';
import { describeValue } from '../values/describe-value';
import type { ListingValues } from '../values/listing-values';
import { readValues } from '../values/read-values';
import styles from './advert.module.css';

const shown: FieldName[] = [
  'listingType',
  'kind',
  'bedrooms',
  'bathrooms',
  'furnishing',
  'plotWidth',
  'plotLength',
  'plotSize',
  'area',
  'documents',
  'placeId',
  'location',
  'price',
  'advance',
  'leaseTerm',
  'deposit',
  'commission',
  'viewingFee',
  'serviceCharge',
  'amenities',
  'contactName',
  'phone',
  'whatsapp',
];
const expected: FieldName[] = ['placeId', 'price', 'advance', 'phone'];
const units: Partial<Record<FieldName, string>> = {
  advance: ' months',
  plotWidth: ' ft',
  plotLength: ' ft',
  area: ' sqft',
  serviceCharge: ' a month',
};
const periods = [
  { value: 'month', label: 'A month' },
  { value: 'year', label: 'A year' },
] as const;

interface AdvertCardProps {
  values: ListingValues;
  doubt?: string;
  choices: Choices;
  /** Beside the editor, which asks for the deal itself. */
  isAlone: boolean;
  onChange: (values: Partial<ListingValues>) => void;
  children?: ReactNode;
}

/** What was read of one advert, with the questions that a press can settle. */
export function AdvertCard({
  values,
  doubt,
  choices,
  isAlone,
  onChange,
  children,
}: AdvertCardProps) {
  const [first] = useState(values);
  const { changes, problems } = readValues(values, choices);
  const terms = termsOf({ ...blankColumns, ...changes });
  const cash = cashToMoveIn(terms);
  const isFilled = (name: FieldName) => values[name].length > 0;
  const period = isLet(values) && values.pricePeriod ? ` a ${values.pricePeriod}` : '';
  const missing = expected.filter((name) => applies(name, values) && !isFilled(name));

  const facts = shown
    .filter((name) => applies(name, values) && isFilled(name))
    .map((name) => ({
      label: listingFields[name].label,
      value:
        describeValue(name, values, choices.places) +
        (name === 'price' ? period : (units[name] ?? '')),
    }));
  const total = {
    label: 'Cash to move in',
    strong: true,
    value:
      cash !== null && `${feesOf(terms).includes(null) ? 'At least ' : ''}${formatMoney(cash)}`,
  };

  return (
    <li className={styles.advert}>
      <h3 className={ui.large}>{changes.title}</h3>
      <FactList layout="rows" facts={[...facts, total]} />
      {missing.length > 0 && (
        <p className={ui.note}>
          Left empty: {missing.map((name) => listingFields[name].label.toLowerCase()).join(', ')}.
        </p>
      )}
      {(problems.price ?? (doubt && !values.price)) && (
        <Alert tone="warning">{problems.price ?? `The price is left empty. ${doubt}`}</Alert>
      )}
      {!first.listingType && !isAlone && (
        <ChoiceGroup
          label="Which deal is it?"
          options={deals}
          value={values.listingType}
          onValueChange={(listingType) => onChange({ listingType })}
        />
      )}
      {first.price && !first.pricePeriod && values.listingType && isLet(values) && (
        <ChoiceGroup
          label="What does the price pay for?"
          options={periods}
          value={values.pricePeriod}
          onValueChange={(pricePeriod) => onChange({ pricePeriod })}
        />
      )}
      {children}
    </li>
  );
}
