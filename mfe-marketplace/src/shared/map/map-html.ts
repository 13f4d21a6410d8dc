/** Leaflet writes a credit or a popup's text into the page as HTML. */
export function escapeHtml(text: string) {
  return Object.assign(document.createElement('span'), { textContent: text }).innerHTML;
}

/** OpenStreetMap asks that its name link to its copyright page, whoever draws the tiles. */
export function creditHtml(credit: string) {
  return escapeHtml(credit).replace(
    /OpenStreetMap/i,
    '<a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noopener">$&</a>',
  );
}
