import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';

const ofTheFirstPage = `link[rel='canonical'], meta[property^='og:'], script[type='application/ld+json']`;

/** The server's tags describe the page that it sent, and a phone's Share would go on using them. */
export function useOwnSharingTags() {
  const { key } = useLocation();
  useEffect(() => {
    const [opened] = performance.getEntriesByType('navigation');
    const { pathname, search } = new URL(opened?.name ?? location.href);
    if (pathname + search === location.pathname + location.search) return;
    document.head.querySelectorAll(ofTheFirstPage).forEach((tag) => tag.remove());
  }, [key]);
}
