import { CircleAlert, Lightbulb } from 'lucide-react';
import { Link } from 'react-router-dom';
import { editListingPath } from '../../../../shared/paths';
import { UploadList } from '../../photos/uploads/upload-list';
import { useUploads } from '../../photos/uploads/use-uploads';
import { listingFields } from '../../fields/listing-fields';
import { Part } from '../fields';
import { useListingForm } from '../form-context';
import { faultyIn, stepOf } from '../steps/steps';
import type { EditableListing, ListingFields } from '../types';
import styles from './preview.module.css';

interface ChecklistProps {
  stored: EditableListing;
  fields: ListingFields;
  photoCount: number | undefined;
}

/** What stops the listing from being published, then what would only improve it. */
export function Checklist({ stored, fields, photoCount }: ChecklistProps) {
  const { problems } = useListingForm().reading;
  const uploads = useUploads().uploads.filter(({ listingId }) => listingId === stored.id);
  const { contact } = fields;
  const faults = faultyIn(problems).map((name) => ({
    text: `${listingFields[name].label}: ${problems[name]}`,
    step: stepOf(name).id,
    isFault: true,
  }));
  const tips = [
    { text: 'Add photos', step: 'photos', applies: photoCount === 0 && uploads.length === 0 },
    { text: 'Place the pin, to be on the map', step: 'location', applies: !fields.position },
    { text: 'Give a price, to match price filters', step: 'price', applies: !fields.price },
    { text: 'Write a description', step: 'details', applies: !fields.description },
    {
      text: 'Publish a number, to get calls or WhatsApp messages',
      step: 'details',
      applies: !contact?.phone && !contact?.whatsapp,
    },
  ].flatMap(({ applies, ...tip }) => (applies ? [{ ...tip, isFault: false }] : []));
  const items = [...faults, ...tips];

  return (
    <Part
      title={faults.length > 0 ? 'Not ready yet' : 'Check your listing'}
      lead={`This is what people will see.${tips.length > 0 ? ' The tips are optional.' : ''}`}
    >
      {items.length > 0 && (
        <ul className={styles.checklist}>
          {items.map(({ text, step, isFault }) => (
            <li key={text}>
              <Link to={editListingPath(stored.id, step)} data-fault={isFault || undefined}>
                {isFault ? (
                  <CircleAlert size={18} aria-hidden />
                ) : (
                  <Lightbulb size={18} aria-hidden />
                )}
                {text}
              </Link>
            </li>
          ))}
        </ul>
      )}
      <UploadList uploads={uploads} />
    </Part>
  );
}
