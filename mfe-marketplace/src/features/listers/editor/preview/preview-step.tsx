import { Card, FactList, formatPhone, ui } from '@efie/shared-ui';
import { CardFacts } from '../../../../shared/card/card-facts';
import { ListingBadges } from '../../../../shared/listing-badges';
import { ListingPrice } from '../../../../shared/listing-price';
import { locationOf } from '../../../../shared/listing-wording';
import { DetailSection } from '../../../../shared/listing/detail-section';
import { Amenities } from '../../../seekers/listing/details/amenities';
import { Description } from '../../../seekers/listing/details/description';
import { MoveInCost } from '../../../seekers/listing/details/move-in-cost';
import { Specifications } from '../../../seekers/listing/details/specifications';
import { Gallery } from '../../../seekers/listing/gallery/gallery';
import { LandDetails } from '../../../seekers/listing/land/land-details';
import { Videos } from '../../../seekers/listing/videos/videos';
import { usePicturesQuery } from '../../photos/get-pictures';
import { picturePath } from '../../photos/picture-kinds';
import { useListingForm } from '../form-context';
import type { EditableListing, ListingFields } from '../types';
import { Checklist } from './checklist';
import { previewListing } from './preview-listing';
import styles from './preview.module.css';

function publishedFacts({ contact, position }: ListingFields) {
  const isExact = position?.publish_exact;
  return [
    { label: 'Contact name', value: contact?.name },
    { label: 'Phone', value: contact?.phone && formatPhone(contact.phone) },
    { label: 'WhatsApp', value: contact?.whatsapp && formatPhone(contact.whatsapp) },
    { label: 'Email', value: contact?.email },
    { label: 'Map pin', value: position && (isExact ? 'Exact' : 'Approximate') },
    { label: 'GPS address', value: isExact ? position.digital_address : null },
  ].map(({ label, value }) => ({ label, value: value ?? 'Not published' }));
}

export function PreviewStep({ stored }: { stored: EditableListing }) {
  const { reading, choices } = useListingForm();
  const fields = { ...stored.fields, ...reading.changes };
  const { currentData: pictures } = usePicturesQuery({ listingId: stored.id, kind: 'photo' });
  const photos = pictures?.map(({ smallPath, largePath, caption }) => ({
    cardUrl: picturePath('photo', smallPath),
    fullUrl: picturePath('photo', largePath),
    alt: caption ?? fields.title,
  }));
  const listing = previewListing(stored, reading.changes, choices.places, photos);

  return (
    <>
      <Checklist stored={stored} fields={fields} photoCount={photos?.length} />
      <Card as="section" aria-label="Preview" flush className={styles.preview}>
        <div className={styles.photos}>
          <Gallery photos={listing.photos} title={listing.title} />
        </div>
        <div className={styles.body}>
          <div className={styles.summary}>
            <h2>{listing.title}</h2>
            <div className={ui.row2}>
              <ListingBadges listing={listing} />
            </div>
            <p className={ui.note}>{locationOf(listing)}</p>
            <ListingPrice listing={listing} size="large" />
            <CardFacts listing={listing} />
          </div>
          <Description text={listing.description} />
          {listing.listingType !== 'For Sale' && <MoveInCost listing={listing} />}
          {listing.land && <LandDetails listing={listing} land={listing.land} />}
          <Amenities amenities={listing.amenities} />
          <Videos videos={listing.videos} poster={photos?.[0]?.cardUrl} />
          <Specifications listing={listing} />
          <DetailSection title="Contact and position">
            <FactList layout="rows" facts={publishedFacts(fields)} />
          </DetailSection>
        </div>
      </Card>
    </>
  );
}
