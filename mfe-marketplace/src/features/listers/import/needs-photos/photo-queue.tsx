import { Button, ButtonLink, EmptyState, formatPrice, SearchBox, ui } from '@efie/shared-ui';
import { Camera, ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { importPath, listingPath } from '../../../../shared/paths';
import { PictureManager } from '../../photos/picture-manager';
import { UploadList } from '../../photos/uploads/upload-list';
import { useUploads } from '../../photos/uploads/use-uploads';
import styles from '../import.module.css';
import { Panel } from '../steps/panel';
import { fold } from '../values/text';
import type { QueuedListing } from './get-photo-queue';

interface PhotoQueueProps {
  listings: QueuedListing[];
  waiting: QueuedListing[];
}

/** One listing at a time. It stays on show after its first photo, until the lister moves on. */
export function PhotoQueue({ listings, waiting }: PhotoQueueProps) {
  const { uploads } = useUploads();
  const [search, setSearch] = useState('');
  const [shownId, setShownId] = useState(waiting[0]?.id);
  const shown = listings.find(({ id }) => id === shownId);

  function matching(text: string) {
    const words = fold(text);
    if (!words) return waiting;
    return waiting.filter(({ reference, title }) =>
      fold(`${reference ?? ''} ${title}`).includes(words),
    );
  }

  function find(text: string) {
    setSearch(text);
    setShownId(matching(text)[0]?.id);
  }

  const others = matching(search).filter(({ id }) => id !== shownId);
  const next = others.find(({ id }) => id > (shownId ?? 0)) ?? others[0];
  const previous = others.findLast(({ id }) => id < (shownId ?? 0));
  const isFinished = waiting.length === 0;

  return (
    <>
      {(waiting.length > 1 || search) && (
        <SearchBox
          label="Find a listing"
          placeholder="Find by reference or title"
          value={search}
          onChange={({ target }) => find(target.value)}
          onClear={() => find('')}
        />
      )}
      {shown ? (
        <Panel
          level={2}
          title={shown.title}
          lead={
            <>
              {[shown.reference, formatPrice(shown.price), shown.status]
                .filter(Boolean)
                .join(' · ')}{' '}
              · <Link to={listingPath(shown.id)}>View listing</Link>
            </>
          }
        >
          <PictureManager key={shown.id} listingId={shown.id} />
          <div className={`${ui.row3} ${styles.spread}`}>
            <Button
              variant="ghost"
              icon={ChevronLeft}
              disabled={!previous}
              onClick={() => setShownId(previous?.id)}
            >
              Back
            </Button>
            {next && (
              <Button icon={ChevronRight} onClick={() => setShownId(next.id)}>
                Next listing
              </Button>
            )}
            {isFinished && <Button onClick={() => find('')}>Finish</Button>}
          </div>
        </Panel>
      ) : (
        <EmptyState
          icon={Camera}
          title={isFinished ? 'No listing needs photos' : 'No listing without photos matches'}
          action={
            isFinished ? (
              <ButtonLink to={importPath}>Import listings</ButtonLink>
            ) : (
              <Button onClick={() => find('')}>Show them all</Button>
            )
          }
        />
      )}
      <UploadList uploads={uploads.filter(({ listingId }) => listingId !== shownId)} />
    </>
  );
}
