import { useEffect, useLayoutEffect } from 'react';
import { useShell } from '../../shell-context';
import { removeOpening } from './remove-opening';

/** Rendered beside whatever fills the page, to release the work that waits for first content. */
export function ContentShown() {
  const { firstContent } = useShell();
  // In the same frame as the page arrives, so that nothing flickers.
  useLayoutEffect(removeOpening, []);
  useEffect(() => firstContent.afterPaint(), [firstContent]);
  return null;
}
