import { useEffect } from 'react';
import { useShell } from '../../shell-context';

/** Rendered beside whatever fills the page, to release the work that waits for first content. */
export function ContentShown() {
  const { firstContent } = useShell();
  useEffect(() => firstContent.afterPaint(), [firstContent]);
  return null;
}
