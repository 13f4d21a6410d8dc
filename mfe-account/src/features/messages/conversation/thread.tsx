import { Badge, formatDateTime, ui } from '@efie/shared-ui';
import { useEffect, useRef, useState } from 'react';
import type { Message } from '../types';
import styles from './thread.module.css';

export function Thread({ messages }: { messages: Message[] }) {
  // Opening a conversation reads it, so the marks would otherwise be gone before they were seen.
  const [newOnOpening] = useState(() =>
    messages.filter(({ isNew }) => isNew).map(({ replyId }) => replyId),
  );
  const startId = newOnOpening.length > 0 ? newOnOpening[0] : messages.at(-1)?.replyId;
  const start = useRef<HTMLDivElement>(null);
  useEffect(() => void start.current?.scrollIntoView({ block: 'nearest' }), []);

  return (
    <div role="log" aria-label="Messages" className={ui.stack4}>
      {messages.map(({ replyId, author, isOwnSide, text, sentAt }) => (
        <div
          key={replyId ?? 'enquiry'}
          ref={replyId === startId ? start : undefined}
          className={styles.message}
          data-own={isOwnSide}
        >
          <p className={styles.about}>
            <strong>{author}</strong>{' '}
            <time dateTime={sentAt}>{formatDateTime(sentAt, { month: 'short' })}</time>{' '}
            {newOnOpening.includes(replyId) && <Badge tone="accent">New</Badge>}
          </p>
          <p dir="auto" className={styles.text}>
            {text}
          </p>
        </div>
      ))}
    </div>
  );
}
