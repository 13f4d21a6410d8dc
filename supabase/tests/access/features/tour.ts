import { ids } from '../callers';
import { bucket, call, table } from '../entries';
import { listersFolders, ownerWrites } from '../patterns';
import { forEachListing } from '../visibility';

const path = `${ids.owner}/room.webp`;

export const access = [
  ...forEachListing(({ listing: { id: property_id }, readers }) => {
    const room = { property_id, preview_path: path, full_path: path };
    const hall = { ...room, id: 900_001, name: 'The hall', sort_order: 0 };
    const kitchen = { ...room, id: 900_002, name: 'The kitchen', sort_order: 1 };

    return [
      table('property_panoramas', {
        row: hall,
        change: { start_yaw: 90 },
        select: readers,
        ...ownerWrites,
      }),
      table('panorama_doors', {
        given: { property_panoramas: [hall, kitchen] },
        row: { property_id, from_panorama_id: hall.id, to_panorama_id: kitchen.id, yaw: 0 },
        change: { yaw: 90 },
        select: readers,
        ...ownerWrites,
      }),
      call('tour_page', {
        openTo: 'visitors',
        given: { property_panoramas: hall },
        args: { listing_id: String(property_id) },
        reveals: hall.name,
        allowed: readers,
      }),
    ];
  }),
  bucket('listing-panoramas', listersFolders),
];
