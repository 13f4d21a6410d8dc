/** How each kind of picture is stored. `sizes` are longest sides, and the database enforces `most`. */
export const pictureKinds = {
  photo: {
    bucket: 'listing-photos',
    table: 'property_photos',
    shape: 'original',
    sizes: { small: 640, large: 1600 },
    most: 40,
  },
  panorama: {
    bucket: 'listing-panoramas',
    table: 'property_panoramas',
    shape: 'panorama',
    sizes: { small: 640, large: 4096 },
    most: 12,
  },
} as const;

export type PictureKind = keyof typeof pictureKinds;

/** A listing's photos, or its panoramas. */
export interface Album {
  listingId: number;
  kind: PictureKind;
}

export interface StoredPicture {
  id: number;
  /** Both paths are within the kind's bucket. */
  smallPath: string;
  largePath: string;
  /** A photo's description, or a room's name. */
  caption: string | null;
}

export const picturePath = (kind: PictureKind, path: string) =>
  `/storage/v1/object/public/${pictureKinds[kind].bucket}/${path}`;

export const folderOf = (userId: string, listingId: number) => `${userId}/${listingId}/`;
