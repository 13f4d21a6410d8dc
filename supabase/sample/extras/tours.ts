import type { SeededBackend } from '../backend';
import { renderPanorama, sampleHome, yawOf, type RoomPlan } from '../illustrations/panoramas';
import type { Extra } from './extra';

const pathOf = ({ name }: RoomPlan, size: 'preview' | 'full') =>
  `samples/${name.toLowerCase().replaceAll(' ', '-')}-${size}.webp`;

async function uploadRoom({ fetch, secretKey }: SeededBackend, room: RoomPlan) {
  const files = await renderPanorama(room);
  const headers = {
    apikey: secretKey,
    authorization: `Bearer ${secretKey}`,
    'content-type': 'image/webp',
    'x-robots-tag': 'all',
    'x-upsert': 'true',
  };
  for (const size of ['preview', 'full'] as const) {
    const url = `http://localhost/storage/v1/object/listing-panoramas/${pathOf(room, size)}`;
    const body = new Uint8Array(files[size]);
    const response = await fetch(new Request(url, { method: 'POST', headers, body }));
    if (!response.ok) throw new Error(`Cannot store ${url}: ${await response.text()}`);
  }
}

const rooms = sampleHome.map((room, index) => ({
  name: room.name,
  preview_path: pathOf(room, 'preview'),
  full_path: pathOf(room, 'full'),
  start_yaw: room.startYaw,
  sort_order: index,
}));

const doors = sampleHome.flatMap((room) =>
  room.doorways.map((door) => ({ here: room.name, there: door.to, yaw: yawOf(room, door) })),
);

/** Five homes on each kind of deal share one drawn tour, the featured ones first. */
export const sampleTours: Extra = async (backend) => {
  await Promise.all(sampleHome.map((room) => uploadRoom(backend, room)));

  return `
    with homes as (
      select
        properties.id,
        row_number() over (
          partition by listing_type
          order by is_featured is true desc, reference
        ) as rank
      from public.properties
      left join public.property_moderation on property_id = properties.id
      where is_sample
        and status = 'Available'
        and subcategory in ('Villa', 'House', 'Townhouse', 'Apartment')
    ),
    rooms as (
      insert into public.property_panoramas (
        property_id, name, preview_path, full_path, start_yaw, sort_order
      )
      select homes.id, name, preview_path, full_path, start_yaw, sort_order
      from homes
      cross join jsonb_populate_recordset(null::public.property_panoramas, '${JSON.stringify(rooms)}')
      where rank <= 5
      order by homes.id, sort_order
      returning id, property_id, name
    )
    insert into public.panorama_doors (property_id, from_panorama_id, to_panorama_id, yaw, pitch)
    select origin.property_id, origin.id, target.id, yaw, -5
    from jsonb_to_recordset('${JSON.stringify(doors)}') as door (here text, there text, yaw smallint)
    join rooms as origin on origin.name = here
    join rooms as target on target.name = there and target.property_id = origin.property_id
  `;
};
