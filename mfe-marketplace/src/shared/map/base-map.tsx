import {
  control,
  map as createMap,
  type LatLngBoundsLiteral,
  type Map,
  type MapOptions,
} from 'leaflet';
import 'leaflet/dist/leaflet.css';
import {
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useRef,
  useState,
  type ReactNode,
  type Ref,
} from 'react';
import styles from './base-map.module.css';
import { MapContext } from './use-map';

/** The options are read once, when the map is made. */
interface BaseMapProps extends MapOptions {
  ref?: Ref<Map | null>;
  /** The first view, in place of `center` and `zoom`. */
  bounds?: LatLngBoundsLiteral;
  children: ReactNode;
}

/** A map in the site's look, which fills its parent. */
export function BaseMap({ ref, bounds, children, ...options }: BaseMapProps) {
  const container = useRef<HTMLDivElement>(null);
  const [map, setMap] = useState<Map | null>(null);
  useImperativeHandle<Map | null, Map | null>(ref, () => map, [map]);

  const create = useEffectEvent((element: HTMLElement) => {
    const made = createMap(element, { attributionControl: false, zoomControl: false, ...options });
    control.attribution({ prefix: false }).addTo(made);
    return bounds ? made.fitBounds(bounds) : made;
  });

  useEffect(() => {
    if (!container.current) return;
    const made = create(container.current);
    setMap(made);
    return () => void made.remove();
  }, []);

  return (
    <div ref={container} className={styles.map}>
      {map && <MapContext value={map}>{children}</MapContext>}
    </div>
  );
}
