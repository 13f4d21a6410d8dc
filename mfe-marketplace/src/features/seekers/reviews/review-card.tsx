import { Avatar, Badge, formatDate, IconButton, SampleBadge, ui } from '@efie/shared-ui';
import { Flag } from 'lucide-react';
import { useReportDialog } from '../reports/use-report-dialog';
import styles from './review-card.module.css';
import { Stars } from './stars';
import type { Review } from './types';

interface ReviewCardProps {
  listingId: number;
  review: Review;
  isOwn: boolean;
}

export function ReviewCard({ listingId, review, isOwn }: ReviewCardProps) {
  const { author, rating, text, createdAt, isEdited, isSample } = review;
  const report = useReportDialog({ listingId, reviewId: review.id });

  return (
    <li className={styles.review}>
      <div className={styles.header}>
        <Avatar name={author} size={40} />
        <div className={styles.byline}>
          <p>
            <strong>
              <bdi>{author}</bdi>
            </strong>
            {isOwn && <Badge tone="primary">You</Badge>}
            {isSample && <SampleBadge />}
          </p>
          <p className={ui.note}>
            <Stars rating={rating} size={14} />
            <time dateTime={createdAt}>{formatDate(createdAt, { month: 'short' })}</time>
            {isEdited && <span>(edited)</span>}
          </p>
        </div>
        {!isOwn && (
          <IconButton
            label={`Report the review by ${author}`}
            icon={Flag}
            className={ui.note}
            onClick={report.open}
          />
        )}
      </div>
      <p dir="auto" className={styles.text}>
        {text}
      </p>
      {report.dialog}
    </li>
  );
}
