import { useEffect, useState } from 'react';

const throttleMilliseconds = 100;

/** Whether the page is scrolled further than `pixels`. */
export function useScrolledPast(pixels: number): boolean {
  const [past, setPast] = useState(false);

  useEffect(() => {
    let timer: number | undefined;
    // Measuring at the end of each interval means the resting position is never missed.
    function measureSoon() {
      timer ??= window.setTimeout(() => {
        timer = undefined;
        setPast(window.scrollY > pixels);
      }, throttleMilliseconds);
    }
    measureSoon();
    window.addEventListener('scroll', measureSoon, { passive: true });
    return () => {
      window.removeEventListener('scroll', measureSoon);
      window.clearTimeout(timer);
    };
  }, [pixels]);

  return past;
}
