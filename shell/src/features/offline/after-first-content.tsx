import { useEffect, useState, type ReactNode } from 'react';
import { useShell } from '../../shell-context';
// With the shell's own, because a stylesheet that came later would have the whole page styled again.
import './offline.module.css';

/** The only part of this feature that a page loads before its first content. */
export function WeakSignalWhenShown() {
  const { firstContent } = useShell();
  const [part, setPart] = useState<ReactNode>();
  useEffect(() => {
    firstContent.shown
      .then(() => import(/* webpackChunkName: "weak-signal" */ './weak-signal'))
      .then(({ default: WeakSignal }) => setPart(<WeakSignal />))
      .catch(() => undefined);
  }, [firstContent]);
  return part;
}
