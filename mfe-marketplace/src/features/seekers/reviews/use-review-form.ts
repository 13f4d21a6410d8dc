import { useAuth, useHost } from '@efie/contract';
import { refusalMessage, storableText } from '@efie/shared-ui';
import { useState, type SubmitEvent } from 'react';
import { focusField } from '../../../shared/forms/focus-field';
import { useFormDraft } from '../../../shared/forms/use-form-draft';
import { reviewDraftName, reviewProblems, type ReviewValues } from './review-rules';
import { useSaveReviewMutation } from './change-review';
import type { Review } from './types';

export interface ReviewFormOptions {
  listingId: number;
  /** The review to change, or null for a new one. */
  review: Review | null;
  /** Called once it is saved, or the change is given up. */
  onDone: () => void;
}

export function useReviewForm({ listingId, review, onDone }: ReviewFormOptions) {
  const { toast } = useHost();
  const isVisitor = useAuth().status === 'signed-out';
  const draft = useFormDraft<ReviewValues>(reviewDraftName(listingId));
  const [values, setValues] = useState({
    rating: review?.rating ?? 0,
    text: review?.text ?? '',
    ...draft.saved,
  });
  const [hasTried, setTried] = useState(false);
  const [save, { error, isLoading, isSuccess }] = useSaveReviewMutation();
  const problems = reviewProblems(values);

  function change(changes: Partial<ReviewValues>) {
    setValues({ ...values, ...changes });
    draft.save({ ...values, ...changes });
  }

  function finish() {
    draft.clear();
    onDone();
  }

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    setTried(true);
    if (isVisitor) return;
    if (problems.rating) return focusField(event.currentTarget, 'rating');
    if (problems.text) return focusField(event.currentTarget, 'text');

    const answer = await save({
      listing_id: listingId,
      rating: values.rating,
      review_text: storableText(values.text),
    });
    if (answer.error) return;
    toast.success(review ? 'Review updated' : 'Thank you for your review');
    finish();
  }

  return {
    values,
    problems: hasTried && !isVisitor ? problems : undefined,
    needsLogin: hasTried && isVisitor,
    failure: error && refusalMessage(error, 'Failed to submit your review. Please try again.'),
    isBusy: isLoading || isSuccess,
    change,
    submit,
    cancel: finish,
  };
}
