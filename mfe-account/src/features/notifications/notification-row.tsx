import { sameSitePath } from '@efie/contract';
import { Bell, CalendarCheck, MessageSquare, Star } from 'lucide-react';
import { Link } from 'react-router-dom';
import { InboxRow } from '../../shared/inbox/inbox-row';
import type { Notification } from './notification-api';

/** Any team may add a type, and one that is not known here gets the bell. */
const icons = [
  { word: 'message', Icon: MessageSquare },
  { word: 'booking', Icon: CalendarCheck },
  { word: 'review', Icon: Star },
];

interface NotificationRowProps {
  notification: Notification;
  onRead: () => void;
}

export function NotificationRow({ notification, onRead }: NotificationRowProps) {
  const { type, message, link, createdAt, isNew } = notification;
  const { Icon } = icons.find(({ word }) => type.includes(word)) ?? { Icon: Bell };
  const to = sameSitePath(link);

  function title() {
    if (to) {
      return (
        <Link to={to} onClick={isNew ? onRead : undefined}>
          {message}
        </Link>
      );
    }
    return (
      <button type="button" title="Mark as read" onClick={onRead}>
        {message}
      </button>
    );
  }

  return (
    <InboxRow
      picture={<Icon size={20} aria-hidden />}
      title={to || isNew ? title() : message}
      at={createdAt}
      isNew={isNew}
    />
  );
}
