import { SampleBadge } from '@efie/shared-ui';
import { useEffect, useRef, useState } from 'react';
import { aboutApi, type Entry } from '../about/about-api';
import styles from './social-links.module.css';

const { useSocialLinksQuery } = aboutApi.injectEndpoints({
  endpoints: (build) => ({
    socialLinks: build.query<Entry[], undefined>({
      query: () => (supabase) =>
        supabase
          .from('about_entries')
          .select()
          .eq('kind', 'social')
          .order('sort_order')
          .order('id'),
      providesTags: ['About'],
    }),
  }),
});

/** Most visits never reach the footer, so the links are asked for only once it is in view. */
export function SocialLinks() {
  const place = useRef<HTMLDivElement>(null);
  const [isSeen, setSeen] = useState(false);
  const { data: links = [] } = useSocialLinksQuery(undefined, { skip: !isSeen });

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    });
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={place} className={styles.links}>
      {links.map(({ id, title, body, is_sample }) => (
        <a key={id} href={body} target="_blank" rel="noopener noreferrer">
          {title} {is_sample && <SampleBadge />}
        </a>
      ))}
    </div>
  );
}
