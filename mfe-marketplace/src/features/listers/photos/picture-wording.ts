import type { PictureKind, StoredPicture } from './picture-kinds';

export const pictureWording = {
  photo: {
    list: 'Photos',
    add: 'Add photos',
    hint: 'Choose or drop many at once. They are made smaller first, to save your data.',
    first: 'Cover',
    makeFirst: (name: string) => `Make ${name} the cover`,
    editCaption: 'Describe',
    caption: 'Description',
    captionHint: 'Such as "Kitchen with fitted cabinets". It is read to people who cannot see it.',
    longestCaption: 200,
  },
  panorama: {
    list: 'Rooms of the tour',
    add: 'Add 360° panoramas',
    hint: 'One for each room, twice as wide as it is high, from a 360° camera or a photo sphere app.',
    first: 'Start',
    makeFirst: (name: string) => `Start the tour in ${name}`,
    editCaption: 'Rename',
    caption: 'Name',
    captionHint: 'Such as "Living room".',
    longestCaption: 60,
  },
};

export const nameOf = (kind: PictureKind, { caption }: StoredPicture, place: number) =>
  kind === 'panorama' && caption ? caption : `photo ${place + 1}`;
