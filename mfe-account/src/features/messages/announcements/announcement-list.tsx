import { EmptyState } from '@efie/shared-ui';
import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { InboxList } from '../../../shared/inbox/inbox-list';
import { useInboxAddress } from '../../../shared/inbox/use-inbox-address';
import type { Announcement } from '../types';
import { useAnnouncementsQuery } from './announcement-api';
import { AnnouncementRow } from './announcement-row';

interface AnnouncementListProps {
  emptyText: string;
  actionFor?: (announcement: Announcement) => ReactNode;
}

export function AnnouncementList({ emptyText, actionFor }: AnnouncementListProps) {
  const query = useAnnouncementsQuery({ page: useInboxAddress().page });
  return (
    <InboxList
      label="Announcements"
      query={query}
      failure="Failed to load messages"
      empty={
        <EmptyState icon={Megaphone} headingLevel={3} title="No messages found" text={emptyText} />
      }
    >
      {(announcement) => (
        <AnnouncementRow
          key={announcement.id}
          announcement={announcement}
          action={actionFor?.(announcement)}
        />
      )}
    </InboxList>
  );
}
