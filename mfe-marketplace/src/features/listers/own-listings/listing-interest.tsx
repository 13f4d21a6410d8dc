import { useHost } from '@efie/contract';
import { pluralise } from '@efie/shared-ui';
import { CalendarDays, ChartColumn, Heart, MessageSquare } from 'lucide-react';
import { Link } from 'react-router-dom';
import styles from './listing-row.module.css';
import type { OwnListing } from './types';

/** Favourites, enquiries and bookings. The last two lead to their tabs, narrowed to the listing. */
export function ListingInterest({ listing }: { listing: OwnListing }) {
  const { link } = useHost();
  const { id, favorites, enquiries, bookings } = listing;
  const inTab = (address: { tab: string; box?: string }) =>
    link('account.dashboard@1', { ...address, listing: id });
  const figures = [
    { Icon: Heart, text: pluralise(favorites, 'favorite') },
    {
      Icon: MessageSquare,
      text: pluralise(enquiries, 'inquiry', 'inquiries'),
      to: enquiries > 0 && inTab({ tab: 'messages', box: 'received' }),
    },
    {
      Icon: CalendarDays,
      text: pluralise(bookings, 'booking'),
      to: bookings > 0 && inTab({ tab: 'viewings' }),
    },
    ...(listing.publishedAt
      ? [{ Icon: ChartColumn, text: 'Performance', to: inTab({ tab: 'performance' }) }]
      : []),
  ];

  return (
    <ul className={styles.interest}>
      {figures.map(({ Icon, text, to }) => (
        <li key={text}>
          <Icon size={16} aria-hidden />
          {to ? <Link to={to}>{text}</Link> : text}
        </li>
      ))}
    </ul>
  );
}
