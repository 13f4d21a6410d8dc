import { icon } from 'leaflet';
import markerUrl from './marker.svg';

export const pinIcon = icon({
  iconUrl: markerUrl,
  iconSize: [44, 52],
  iconAnchor: [22, 50],
  popupAnchor: [0, -44],
});
