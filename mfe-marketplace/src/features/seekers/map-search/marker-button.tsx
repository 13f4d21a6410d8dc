import { divIcon, marker as createMarker } from 'leaflet';
import { useEffect, useRef, useState, type MouseEvent } from 'react';
import { createPortal } from 'react-dom';
import { useOnMap } from '../../../shared/map/use-map';
import styles from './marker-button.module.css';
import { markerWording } from './marker-wording';
import type { MapMarker } from './types';

const longestTap = 6;

interface MarkerButtonProps {
  marker: MapMarker;
  isHighlighted: boolean;
  onChoose: (button: HTMLElement) => void;
}

/** A real button inside Leaflet's marker, so that Enter and Space work and a title stays text. */
export function MarkerButton({ marker, isHighlighted, onChoose }: MarkerButtonProps) {
  const { latitude, longitude } = marker;
  const [{ holder, layer }] = useState(() => {
    const html = document.createElement('div');
    const icon = divIcon({ html, iconSize: [0, 0], className: styles.anchor });
    return { holder: html, layer: createMarker([latitude, longitude], { icon, keyboard: false }) };
  });
  useOnMap(layer);
  // Moved rather than made anew, so that its button keeps the focus.
  useEffect(() => void layer.setLatLng([latitude, longitude]), [layer, latitude, longitude]);
  const pressedAt = useRef({ x: 0, y: 0 });
  const { text, name } = markerWording(marker);

  function choose({ detail, clientX, clientY, currentTarget }: MouseEvent<HTMLElement>) {
    // A drag of the map that began on this marker also ends in a click on it.
    const travel = Math.hypot(clientX - pressedAt.current.x, clientY - pressedAt.current.y);
    if (detail === 0 || travel <= longestTap) onChoose(currentTarget);
  }

  return createPortal(
    <button
      type="button"
      aria-label={name}
      data-highlighted={isHighlighted || undefined}
      className={styles.button}
      onPointerDown={({ clientX, clientY }) => (pressedAt.current = { x: clientX, y: clientY })}
      onClick={choose}
    >
      <span className={marker.listing ? styles.price : styles.cluster}>{text}</span>
    </button>,
    holder,
  );
}
