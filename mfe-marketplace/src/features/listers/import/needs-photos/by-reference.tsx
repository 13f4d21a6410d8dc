import { Alert, Button, Checkbox, pluralise, ui } from '@efie/shared-ui';
import { useState } from 'react';
import { PicturePicker } from '../../photos/picture-picker';
import { useUploads } from '../../photos/uploads/use-uploads';
import styles from '../import.module.css';
import { Panel } from '../steps/panel';
import type { QueuedListing } from './get-photo-queue';
import { matchFiles } from './match-files';

interface ByReferenceProps {
  listings: QueuedListing[];
  photographed: Set<number>;
}

const namesOf = (files: File[]) => files.map(({ name }) => name).join(', ');

export function ByReference({ listings, photographed }: ByReferenceProps) {
  const { add } = useUploads();
  const [matches, setMatches] = useState<ReturnType<typeof matchFiles<QueuedListing, File>>>();
  // Off at first, so that choosing a whole folder again does not add its photos twice.
  const [addsMore, setAddsMore] = useState(false);
  const { matched = [], unmatched = [] } = matches ?? {};
  const fresh = matched.filter(({ listing }) => !photographed.has(listing.id));
  const chosen = addsMore ? matched : fresh;
  const photoCount = chosen.reduce((total, { photos }) => total + photos.length, 0);

  function upload() {
    for (const { listing, photos } of chosen) add({ listingId: listing.id, kind: 'photo' }, photos);
    setMatches(undefined);
  }

  return (
    <Panel level={2} title="Many listings at once">
      <PicturePicker
        label="Choose photos named by reference"
        hint="For example EL-104.jpg, EL-104-2.jpg and EL-104 kitchen.jpg. The first by name is the cover."
        onPick={(files) => setMatches(matchFiles(listings, files))}
      />
      {unmatched.length > 0 && (
        <Alert
          tone="warning"
          title={`${pluralise(unmatched.length, 'file names', 'files name')} no single reference of yours`}
        >
          <p className={styles.muted}>{namesOf(unmatched)}</p>
        </Alert>
      )}
      {fresh.length < matched.length && (
        <Checkbox
          label={`Also add to ${pluralise(matched.length - fresh.length, 'listing that has', 'listings that have')} photos already`}
          checked={addsMore}
          onChange={({ target }) => setAddsMore(target.checked)}
        />
      )}
      {chosen.length > 0 && (
        <>
          <div className={ui.row3}>
            <Button onClick={upload}>
              Add {pluralise(photoCount, 'photo')} to {pluralise(chosen.length, 'listing')}
            </Button>
          </div>
          <ul aria-label="Matches" className={styles.rows}>
            {chosen.map(({ listing, photos }) => (
              <li key={listing.id}>
                <strong>{listing.reference}</strong>
                <div>
                  <p>{listing.title}</p>
                  <p className={styles.muted}>{namesOf(photos)}</p>
                </div>
              </li>
            ))}
          </ul>
        </>
      )}
    </Panel>
  );
}
