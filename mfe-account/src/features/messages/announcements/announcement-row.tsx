import { useHost } from '@efie/contract';
import { Megaphone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { InboxRow, RowLine } from '../../../shared/inbox/inbox-row';
import type { Announcement } from '../types';
import { useMarkAnnouncementReadMutation } from './announcement-api';
import styles from './announcement-row.module.css';

interface AnnouncementRowProps {
  announcement: Announcement;
  action?: ReactNode;
}

/** Opens in place, which is also what reads it. */
export function AnnouncementRow({ announcement, action }: AnnouncementRowProps) {
  const { id, title, message, publishedAt, isNew, isSample } = announcement;
  const { toast } = useHost();
  const [isOpen, setOpen] = useState(false);
  const [markRead] = useMarkAnnouncementReadMutation();

  async function toggle() {
    setOpen(!isOpen);
    const error = isNew && (await markRead({ announcement: id })).error;
    if (error)
      toast.error((error.code === 'PT403' && error.message) || 'Failed to update message status');
  }

  return (
    <InboxRow
      picture={<Megaphone size={20} aria-hidden />}
      title={
        <button type="button" aria-expanded={isOpen} onClick={() => void toggle()}>
          {title}
        </button>
      }
      at={publishedAt}
      isNew={isNew}
      isSample={isSample}
      action={action}
    >
      {isOpen ? <p className={styles.message}>{message}</p> : <RowLine>{message}</RowLine>}
    </InboxRow>
  );
}
