import { useEffect, useState } from 'react';

const throttleMilliseconds = 100;
const thresholdPixels = 50;

/** Hidden after a scroll down past the threshold, until a scroll up or `show`. */
export function useHideOnScroll(isEnabled: boolean) {
  const [isHidden, setHidden] = useState(false);

  useEffect(() => {
    if (!isEnabled) return;
    let previous = window.scrollY;
    let timer: number | undefined;

    function measure() {
      timer = undefined;
      const position = window.scrollY;
      if (position !== previous) setHidden(position > previous && position > thresholdPixels);
      previous = position;
    }
    function measureSoon() {
      timer ??= window.setTimeout(measure, throttleMilliseconds);
    }

    window.addEventListener('scroll', measureSoon, { passive: true });
    return () => {
      window.removeEventListener('scroll', measureSoon);
      window.clearTimeout(timer);
    };
  }, [isEnabled]);

  return { isHidden: isEnabled && isHidden, show: () => setHidden(false) };
}
