import { Button, pluralise, ui } from '@efie/shared-ui';
import { useRef } from 'react';
import { ReviewCard } from './review-card';
import styles from './review-list.module.css';
import { Stars } from './stars';
import type { ReviewPage } from './types';

interface ReviewListProps {
  listingId: number;
  page: ReviewPage;
  isBusy: boolean;
  onTurn: (page: number) => void;
}

export function ReviewList({ listingId, page: shown, isBusy, onTurn }: ReviewListProps) {
  const { reviews, total, average, page, pageCount, own } = shown;
  const top = useRef<HTMLParagraphElement>(null);
  if (average === null) return <p className={ui.muted}>No reviews yet.</p>;

  function turnTo(wanted: number) {
    onTurn(wanted);
    // The pressed button may become disabled, and reading starts again from the top.
    top.current?.focus();
  }

  return (
    <>
      <p ref={top} tabIndex={-1} className={styles.summary}>
        <strong aria-hidden>{average.toFixed(1)}</strong>
        <Stars rating={average} size={20} />
        <span className={ui.muted}>{pluralise(total, 'review')}</span>
      </p>
      <ul aria-busy={isBusy} className={styles.list}>
        {reviews.map((review) => (
          <ReviewCard
            key={review.id}
            listingId={listingId}
            review={review}
            isOwn={review.id === own?.id}
          />
        ))}
      </ul>
      {pageCount > 1 && (
        <nav aria-label="Pages of reviews" className={styles.pager}>
          <Button
            variant="secondary"
            size="small"
            disabled={page === 1}
            onClick={() => turnTo(page - 1)}
          >
            Previous
          </Button>
          <p role="status" className={ui.muted}>
            Page {page} of {pageCount}
          </p>
          <Button
            variant="secondary"
            size="small"
            disabled={page === pageCount}
            onClick={() => turnTo(page + 1)}
          >
            Next
          </Button>
        </nav>
      )}
    </>
  );
}
