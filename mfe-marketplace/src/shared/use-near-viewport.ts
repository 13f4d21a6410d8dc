import { useCallback, useState } from 'react';

/** Whether the element given to `watch` has ever come near the screen. Never at first render. */
export function useNearViewport() {
  const [isNear, setNear] = useState(false);

  const watch = useCallback((element: Element | null) => {
    if (!element) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some(({ isIntersecting }) => isIntersecting)) setNear(true);
      },
      { rootMargin: '200px' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return { watch, isNear };
}
