import { control } from 'leaflet';
import { useState } from 'react';
import { useOnMap } from './use-map';

export function ZoomControl() {
  const [buttons] = useState(() => control.zoom());
  useOnMap(buttons);
  return null;
}
