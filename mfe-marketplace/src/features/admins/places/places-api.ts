import { rpc } from '@efie/contract';
import type { Tables } from '@efie/supabase/types';
import { adminApi, adminRead, adminWrite } from '../admin-api';
import type { PlaceKind } from './place-form';

export interface ManagedPlace {
  id: number;
  kind: PlaceKind;
  name: string;
  /** Such as "Osu, Accra". */
  label: string;
  region: string;
  regionId: number | null;
  cityId: number | null;
  spellings: string[];
  latitude: number | null;
  longitude: number | null;
  listingCount: number;
}

/** What listers call a place that the list lacks, with the middle of their pins. */
export interface UnknownPlace extends Pick<
  ManagedPlace,
  'name' | 'regionId' | 'cityId' | 'latitude' | 'longitude' | 'listingCount'
> {
  town: string | null;
}

type ParentPlace = Pick<Tables<'places'>, 'id' | 'kind' | 'name' | 'region_id'>;

export const {
  useAdminPlacesQuery,
  useUnknownPlacesQuery,
  useParentPlacesQuery,
  useSavePlaceMutation,
  useRemovePlaceMutation,
} = adminApi.injectEndpoints({
  endpoints: (build) => ({
    adminPlaces: build.query({ query: rpc('admin_places'), ...adminRead }),
    unknownPlaces: build.query({ query: rpc('admin_unknown_places'), ...adminRead }),
    parentPlaces: build.query<ParentPlace[], undefined>({
      query: () => (supabase) =>
        supabase
          .from('places')
          .select('id, kind, name, region_id')
          .neq('kind', 'neighbourhood')
          .order('name'),
      ...adminRead,
    }),
    savePlace: build.mutation({ query: rpc('save_place'), ...adminWrite }),
    removePlace: build.mutation({ query: rpc('remove_place'), ...adminWrite }),
  }),
});
