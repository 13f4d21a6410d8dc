import type { Map } from 'leaflet';
import { useState } from 'react';
import { recall, useRemembered } from './map-memory';
import type { MapMarker } from './types';

/** The marker whose listings are showing. It belongs to one search, and closes with it. */
export function useOpenMarker(map: Map | null, search: string) {
  const [shownSearch, setShownSearch] = useState(search);
  const [card, setCard] = useState(() => recall('mapCard', search));
  const [opener, setOpener] = useState<HTMLElement>();
  useRemembered('mapCard', card);

  if (shownSearch !== search) {
    setShownSearch(search);
    setCard(recall('mapCard', search));
    setOpener(undefined);
  }

  return {
    card,
    /** False for a card that Back has brought back. */
    isJustOpened: opener !== undefined,
    open: (marker: MapMarker, button: HTMLElement) => {
      setCard({ search, marker, page: marker.id === card?.marker.id ? card.page : 1 });
      setOpener(button);
    },
    turnTo: (page: number) => setCard(card && { ...card, page }),
    close: () => {
      (opener?.isConnected ? opener : map?.getContainer())?.focus({ preventScroll: true });
      setCard(undefined);
    },
  };
}
