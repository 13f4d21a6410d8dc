import { ButtonLink } from '@efie/shared-ui';
import { Rotate3d } from 'lucide-react';
import { tourPath } from '../../../../shared/paths';
import styles from '../listing-layout.module.css';
import type { Listing } from '../../../../shared/listing/types';
import { BackButton } from './back-button';
import { ShareButton } from './share-button';

export function TopBar({ listing }: { listing: Listing }) {
  return (
    <div className={styles.top}>
      <BackButton />
      {listing.hasTour && (
        <ButtonLink to={tourPath(listing.id)} variant="ghost" size="small" icon={Rotate3d}>
          Virtual tour
        </ButtonLink>
      )}
      {listing.isPublic && <ShareButton listing={listing} />}
    </div>
  );
}
