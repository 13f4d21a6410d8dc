import { albumTag, picturesApi } from '../../photos/pictures-api';

export interface Room {
  id: number;
  name: string;
  previewPath: string;
  startYaw: number;
}

export interface Door {
  from: number;
  to: number;
  yaw: number;
}

/** Turns a room's opening view, or with `to` its door to that room. A null yaw removes the door. */
interface Bearing {
  listingId: number;
  from: number;
  to?: number;
  yaw: number | null;
}

const tourTag = (listingId: number) => albumTag({ listingId, kind: 'panorama' });

export const { useTourPlanQuery, useSetBearingMutation } = picturesApi.injectEndpoints({
  endpoints: (build) => ({
    tourPlan: build.query<{ rooms: Room[]; doors: Door[] }, number>({
      query: (listingId) => async (supabase) => {
        const [rooms, doors] = await Promise.all([
          supabase
            .from('property_panoramas')
            .select('id, name, previewPath:preview_path, startYaw:start_yaw')
            .eq('property_id', listingId)
            .order('sort_order'),
          supabase
            .from('panorama_doors')
            .select('from:from_panorama_id, to:to_panorama_id, yaw')
            .eq('property_id', listingId),
        ]);
        return {
          data: { rooms: rooms.data ?? [], doors: doors.data ?? [] },
          error: rooms.error ?? doors.error,
        };
      },
      providesTags: (_plan, _error, listingId) => [tourTag(listingId)],
    }),

    setBearing: build.mutation<null, Bearing>({
      query:
        ({ listingId, from, to, yaw }) =>
        async (supabase) => {
          if (to === undefined) {
            return supabase
              .from('property_panoramas')
              .update({ start_yaw: yaw ?? 0 })
              .eq('id', from);
          }
          const door = { property_id: listingId, from_panorama_id: from, to_panorama_id: to };
          const doors = () => supabase.from('panorama_doors');
          if (yaw === null) return doors().delete().match(door);
          const moved = await doors().update({ yaw }).match(door).select('id');
          return moved.data?.length === 0 ? doors().insert({ ...door, yaw }) : moved;
        },
      invalidatesTags: (_none, _error, { listingId }) => [tourTag(listingId), 'Listings'],
    }),
  }),
});
