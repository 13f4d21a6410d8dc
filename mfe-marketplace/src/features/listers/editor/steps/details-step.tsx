import { TextArea } from '@efie/shared-ui';
import { Part, Typed, useControl } from '../fields';
import { useListingForm } from '../form-context';
import type { EditableListing } from '../types';
import { automaticTitle } from '../values/automatic-title';
import { AmenityFields } from './amenity-fields';
import { ContactPart } from './contact-part';

export function DetailsStep({ stored }: { stored: EditableListing }) {
  const { reading, choices } = useListingForm();
  const description = useControl('description');
  const notes = useControl('notes');
  const suggested = automaticTitle({ ...stored.fields, ...reading.changes }, choices.places);

  return (
    <>
      <Part title="Describe it">
        <Typed name="title" optional hint={`Left empty, it is "${suggested}".`} />
        {description && (
          <TextArea
            {...description}
            optional
            rows={6}
            hint="What the photos do not show: the road, water and power, and what is nearby."
          />
        )}
        <AmenityFields />
        <Typed name="reference" optional />
        {notes && <TextArea {...notes} optional rows={2} />}
      </Part>
      <ContactPart />
    </>
  );
}
