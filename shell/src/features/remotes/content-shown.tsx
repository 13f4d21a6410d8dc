import { openingElementId } from '@efie/contract/core';
import { useEffect, useLayoutEffect } from 'react';
import { useShell } from '../../shell-context';

/** Rendered beside whatever fills the page, to release the work that waits for first content. */
export function ContentShown() {
  const { firstContent } = useShell();
  // In the same frame as the page arrives, so that nothing flickers.
  useLayoutEffect(() => document.getElementById(openingElementId)?.remove(), []);
  useEffect(() => firstContent.afterPaint(), [firstContent]);
  return null;
}
