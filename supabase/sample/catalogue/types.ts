import type { Database } from '../../types/database';
import type { Scene } from '../illustrations';

export type PropertyColumns = Database['public']['Tables']['properties']['Insert'];

export type Deal = 'For Sale' | 'For Rent' | 'For Lease';

export interface Area {
  name: string;
  city: string;
  /** Cedis a month for two bedrooms, from which every other price in the area follows. */
  typicalRent: number;
  listingCount: number;
  /** Completes "It is …". */
  setting: string;
}

/** A property, before it has terms, a lister or a date. */
export interface Premises {
  columns: PropertyColumns;
  /** In cedis. */
  salePrice: number;
  monthlyRent: number;
  coverScenes: Scene[];
  insideScenes: Scene[];
}

export interface Picture {
  scene: Scene;
  variant: number;
}

export interface SampleListing {
  area: Area;
  columns: PropertyColumns;
  ownerEmail: string;
  hoursListed: number;
  pictures: Picture[];
  contact: { name: string; phone: string; whatsapp: string | null; email: string | null } | null;
  /** Degrees from the middle of the area. */
  position: { north: number; east: number; isExact: boolean } | null;
  isFeatured: boolean;
  /** The palette of its walk-through video, when it has one. */
  videoVariant: number | null;
}
