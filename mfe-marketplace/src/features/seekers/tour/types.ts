import type { Listing } from '../../../shared/listing/types';

/** A way into another room. Angles are degrees right of, and above, the picture's middle. */
export interface TourDoor {
  to: number;
  yaw: number;
  pitch: number;
}

/** Both addresses are paths on the backend, of equirectangular pictures. */
export interface TourRoom {
  id: number;
  name: string;
  previewUrl: string;
  fullUrl: string;
  startYaw: number;
  doors: TourDoor[];
}

/** The `data` of `tour_page`. Its `similar` listings share the category, and those with tours lead. */
export interface Tour extends Listing {
  rooms: TourRoom[];
}
