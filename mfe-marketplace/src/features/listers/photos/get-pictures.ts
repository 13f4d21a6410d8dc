import type { Album, StoredPicture } from './picture-kinds';
import { albumTag, picturesApi } from './pictures-api';

export const albumApi = picturesApi.injectEndpoints({
  endpoints: (build) => ({
    pictures: build.query<StoredPicture[], Album>({
      query:
        ({ listingId, kind }) =>
        (supabase) =>
          kind === 'photo'
            ? supabase
                .from('property_photos')
                .select('id, smallPath:card_path, largePath:full_path, caption:alt')
                .eq('property_id', listingId)
                .order('sort_order')
            : supabase
                .from('property_panoramas')
                .select('id, smallPath:preview_path, largePath:full_path, caption:name')
                .eq('property_id', listingId)
                .order('sort_order'),
      providesTags: (_pictures, _error, album) => [albumTag(album)],
    }),
  }),
});

export const { usePicturesQuery } = albumApi;
