import type { SupabaseCall } from '@efie/contract';
import { albumApi } from './get-pictures';
import { pictureKinds, type Album, type StoredPicture } from './picture-kinds';
import { changedAlbum } from './pictures-api';

interface Change {
  album: Album;
  picture: StoredPicture;
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** Quick presses must arrive in the order that they were made. */
const inTurn =
  (call: SupabaseCall<null>): SupabaseCall<null> =>
  (supabase, signal) => {
    const turn = lastTurn.then(() => call(supabase, signal));
    lastTurn = turn.catch(() => undefined);
    return turn;
  };

const invalidatesTags = (_none: unknown, _error: unknown, { album }: Change) => changedAlbum(album);

const overtaken = {
  code: 'PT409',
  message:
    'Someone else has just changed or removed this picture. Save again to replace their words.',
};

export const { useMovePictureMutation, useCaptionPictureMutation, useRemovePictureMutation } =
  albumApi.injectEndpoints({
    endpoints: (build) => ({
      movePicture: build.mutation<null, Change & { place: number }>({
        query: ({ album: { listingId, kind }, picture, place }) =>
          inTurn((supabase) =>
            supabase.rpc('move_listing_picture', {
              listing_id: listingId,
              kind,
              picture_id: picture.id,
              place,
            }),
          ),
        async onQueryStarted({ album, picture, place }, { dispatch, queryFulfilled }) {
          const shown = dispatch(
            albumApi.util.updateQueryData('pictures', album, (pictures) => {
              const others = pictures.filter(({ id }) => id !== picture.id);
              return [...others.slice(0, place), picture, ...others.slice(place)];
            }),
          );
          await queryFulfilled.catch(shown.undo);
        },
        invalidatesTags,
      }),

      /** Replaces only the caption that was read. */
      captionPicture: build.mutation<null, Change & { caption: string }>({
        query:
          ({ album, picture: { id, caption: read }, caption }) =>
          async (supabase) => {
            const photo = supabase.from('property_photos').update({ alt: caption || null });
            const room = supabase.from('property_panoramas').update({ name: caption });
            const { data, error } = await (album.kind === 'panorama'
              ? room.match({ id, name: read }).select('id')
              : (read === null ? photo.is('alt', null) : photo.eq('alt', read))
                  .eq('id', id)
                  .select('id'));
            return { error: error ?? (data.length === 0 ? overtaken : null) };
          },
        invalidatesTags,
      }),

      removePicture: build.mutation<null, Change>({
        query:
          ({ album: { kind, listingId }, picture }) =>
          async (supabase) => {
            const { table, bucket } = pictureKinds[kind];
            const { error } = await supabase.from(table).delete().eq('id', picture.id);
            // A file outside the listing's folder, such as a sample, may be shown by other listings.
            const files = [picture.smallPath, picture.largePath].filter(
              (path) => path.split('/')[1] === String(listingId),
            );
            if (!error && files.length > 0) await supabase.storage.from(bucket).remove(files);
            return { error };
          },
        invalidatesTags,
      }),
    }),
  });
