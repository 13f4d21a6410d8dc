import { Alert, Button, Card, formatDate, ui } from '@efie/shared-ui';
import { Pencil } from 'lucide-react';
import { useRef, useState } from 'react';
import { readDraft } from '../../../shared/forms/draft-storage';
import styles from './own-review.module.css';
import { RemoveReviewButton } from './remove-review-button';
import { ReviewForm } from './review-form';
import { reviewDraftName } from './review-rules';
import type { Review } from './types';

interface OwnReviewProps {
  listingId: number;
  review: Review | null;
  onAdded: () => void;
}

/** The form for a first review, and afterwards the means to change or remove it. */
export function OwnReview({ listingId, review, onAdded }: OwnReviewProps) {
  const [isEditing, setEditing] = useState(() => Boolean(readDraft(reviewDraftName(listingId))));
  const heading = useRef<HTMLHeadingElement>(null);

  function show(wantsForm: boolean) {
    setEditing(wantsForm);
    // The button that was pressed is about to go.
    heading.current?.focus();
  }

  function finish() {
    show(false);
    if (!review) onAdded();
  }

  return (
    <Card className={ui.stack4}>
      <h3 ref={heading} tabIndex={-1} className={styles.heading}>
        {review ? 'You reviewed this property' : 'Write a review'}
      </h3>
      {review?.isHidden && <Alert>An admin has hidden your review, so no one else sees it.</Alert>}
      {review && !isEditing ? (
        <>
          <p>
            You gave it {review.rating} out of 5, in a review dated {formatDate(review.createdAt)}.
          </p>
          <div className={ui.row2}>
            <Button variant="secondary" icon={Pencil} onClick={() => show(true)}>
              Edit review
            </Button>
            <RemoveReviewButton listingId={listingId} onRemoved={() => show(false)} />
          </div>
        </>
      ) : (
        <ReviewForm key={review?.id} listingId={listingId} review={review} onDone={finish} />
      )}
    </Card>
  );
}
