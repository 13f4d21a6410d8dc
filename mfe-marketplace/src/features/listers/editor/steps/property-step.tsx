import type { Choice } from '@efie/shared-ui';
import { Building2, House, LandPlot } from 'lucide-react';
import { Chosen, FieldsOf, Part, Row, Selected, Ticked, Typed } from '../fields';
import { useListingForm } from '../form-context';
import type { ListingValues } from '../values/listing-values';

export const deals: Choice<ListingValues['listingType']>[] = [
  { value: 'For Rent', label: 'Rent' },
  { value: 'For Sale', label: 'Sale' },
  { value: 'For Lease', label: 'Lease' },
];

const categories = [
  { value: 'Residential', label: 'Home', description: 'A house, flat or room', icon: House },
  { value: 'Commercial', label: 'Commercial', description: 'A shop or office', icon: Building2 },
  { value: 'Land', label: 'Land', description: 'A plot or farm', icon: LandPlot },
];

const types = {
  Residential: [
    'House',
    'Apartment',
    'Chamber and Hall',
    'Single Room',
    'Self-contained Room',
    'Studio Apartment',
    'Bungalow',
    'Townhouse',
    'Villa',
    'Penthouse',
    "Boys' Quarters",
  ],
  Commercial: ['Shop', 'Office', 'Warehouse', 'Guest House', 'Hostel', 'Workshop'],
  Land: ['Residential Plot', 'Commercial Plot', 'Industrial Plot', 'Farmland'],
};

export function PropertyStep() {
  const { values, change } = useListingForm();
  const isLand = values.category === 'Land';

  return (
    <>
      <Part title="What are you listing?">
        <Chosen name="listingType" options={deals} />
        <Chosen
          name="category"
          variant="cards"
          options={categories}
          onValueChange={() => change({ kind: '' })}
        />
      </Part>
      <Part
        title={isLand ? 'Land and title' : 'Type and size'}
        lead="Leave out what you do not know. People filter by what you give."
      >
        <Row>
          <Selected name="kind" options={types[values.category]} />
          <FieldsOf row="kind" />
        </Row>
        <Row>
          <FieldsOf row="rooms" />
          <Typed name="plotWidth" inputMode="numeric" suffix="ft" />
          <Typed name="plotLength" inputMode="numeric" suffix="ft" />
          <Typed
            name="area"
            inputMode="numeric"
            suffix="sqft"
            hint={isLand && 'If it is not a rectangle'}
          />
        </Row>
        <Row>
          <FieldsOf row="land" />
        </Row>
        <Ticked
          name="documents"
          options={['Title certificate', 'Indenture', 'Site plan', 'Allocation note']}
        />
      </Part>
    </>
  );
}
