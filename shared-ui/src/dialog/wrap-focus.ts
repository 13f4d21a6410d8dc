import type { KeyboardEvent } from 'react';

const controls = 'a[href], button, input, select, textarea, summary, iframe, video, [tabindex]';

function isTabStop(element: HTMLElement) {
  const isShown = element.checkVisibility?.() ?? true;
  return isShown && element.tabIndex >= 0 && !element.matches(':disabled');
}

/** Sends Tab from the last control to the first; a browser would go on to its own toolbar. */
export function wrapFocus(event: KeyboardEvent<HTMLElement>) {
  if (event.key !== 'Tab' || event.defaultPrevented) return;
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>(controls)].filter(isTabStop);
  if (event.shiftKey) stops.reverse();
  const last = stops.at(-1);
  // Tab also moves between the parts of one date or time input.
  if (event.target !== last || last.matches('[type^=date], [type=time], video')) return;
  event.preventDefault();
  stops[0]?.focus();
}
