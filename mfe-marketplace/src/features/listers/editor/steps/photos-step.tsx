import { PictureManager } from '../../photos/picture-manager';
import { Part } from '../fields';
import { TourDoors } from '../tour/tour-doors';
import { VideoLinks } from '../tour/video-links';
import type { EditableListing } from '../types';

export function PhotosStep({ stored: { id, status } }: { stored: EditableListing }) {
  const lead =
    status === 'Draft'
      ? 'Up to 40. You can carry on while they upload.'
      : 'Up to 40. Changes to photos and panoramas are saved at once.';

  return (
    <>
      <Part title="Photos" lead={lead}>
        <PictureManager listingId={id} />
      </Part>
      <Part title="Virtual tour" lead="Optional: up to 12 rooms and 5 videos.">
        <PictureManager listingId={id} kind="panorama" />
        <TourDoors listingId={id} />
        <VideoLinks />
      </Part>
    </>
  );
}
