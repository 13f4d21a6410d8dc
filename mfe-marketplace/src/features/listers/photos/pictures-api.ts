import { api } from '../../../api';
import type { Album } from './picture-kinds';

export const picturesApi = api.enhanceEndpoints({ addTagTypes: ['Pictures'] });

export const albumTag = ({ kind, listingId }: Album) =>
  ({ type: 'Pictures', id: `${kind} ${listingId}` }) as const;

export const changedAlbum = (album: Album) => [albumTag(album), 'Listings' as const];
