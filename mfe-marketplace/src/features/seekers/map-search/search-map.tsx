import { Button } from '@efie/shared-ui';
import { skipToken } from '@reduxjs/toolkit/query/react';
import type { Map } from 'leaflet';
import { Search } from 'lucide-react';
import { useState } from 'react';
import { BaseMap } from '../../../shared/map/base-map';
import { MapTiles } from '../../../shared/map/map-tiles';
import { ZoomControl } from '../../../shared/map/zoom-control';
import type { SearchQuery } from '../../../shared/search/search-query';
import { useMapMarkersQuery, useMapOverviewQuery } from './map-api';
import { boundsAround, boundsWithin, corners, ghana } from './map-area';
import { MapStatus } from './map-status';
import { MarkerPanel } from './marker-panel';
import { Markers } from './markers';
import styles from './search-map.module.css';
import { useMapView } from './use-map-view';
import { useOpenMarker } from './use-open-marker';

const world = corners({ west: -180, south: -85, east: 180, north: 85 });

interface SearchMapProps {
  query: SearchQuery;
  /** Takes a value for the `bounds` filter. */
  onSearchArea: (bounds: string) => void;
  highlightedId?: number;
}

export default function SearchMap({ query, onSearchArea, highlightedId }: SearchMapProps) {
  // Another page or order has the same matches, so it leaves the map where it is.
  const filters = { ...query, page: '', sort: '' };
  const search = JSON.stringify(filters);
  const [map, setMap] = useState<Map | null>(null);
  const overview = useMapOverviewQuery({ filters });
  const view = useMapView(map, overview.currentData, search);
  const markers = useMapMarkersQuery(
    view && overview.currentData
      ? { filters, area: boundsAround(view.area), zoom: String(view.zoom) }
      : skipToken,
  );
  const { card, isJustOpened, open, turnTo, close } = useOpenMarker(map, search);
  const failed = [overview, markers].find(({ isError, isFetching }) => isError && !isFetching);

  function searchArea() {
    map?.getContainer().focus({ preventScroll: true });
    if (view) onSearchArea(boundsWithin(view.area));
  }

  return (
    <section aria-label="Map of the results" className={styles.frame}>
      <div className={styles.top}>
        {view?.isMoved && (
          <Button icon={Search} size="small" className={styles.search} onClick={searchArea}>
            Search this area
          </Button>
        )}
        <MapStatus
          isLoading={!markers.currentData}
          isEmpty={markers.currentData?.length === 0}
          overview={overview.currentData}
          onRetry={failed?.refetch}
        />
      </div>
      <div className={styles.map}>
        <BaseMap ref={setMap} bounds={corners(ghana)} maxBounds={world} minZoom={5} maxZoom={18}>
          {view && <MapTiles note="The street map is not available, but the markers still work." />}
          <ZoomControl />
          {view && markers.data && !failed && (
            <Markers
              markers={markers.data}
              zoom={view.zoom}
              highlightedId={highlightedId}
              openId={card?.marker.id}
              onOpen={open}
            />
          )}
        </BaseMap>
      </div>
      {card && (
        <MarkerPanel
          key={card.marker.id}
          marker={card.marker}
          page={card.page}
          filters={query}
          takesFocus={isJustOpened}
          onTurn={turnTo}
          onClose={close}
        />
      )}
    </section>
  );
}
