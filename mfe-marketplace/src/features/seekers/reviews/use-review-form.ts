import { useAuth, useHost } from '@efie/contract';
import { refusalMessage, storableText } from '@efie/shared-ui';
import { useCheckedForm } from '@efie/shared-ui/form';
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
  const known = { ...review, ...draft.saved };
  const start = { rating: String(known.rating ?? ''), text: known.text ?? '' };
  // A visitor is asked to log in before anything else.
  const form = useCheckedForm(start, (typed) => (isVisitor ? {} : reviewProblems(typed)));
  const [save, { error, isLoading, isSuccess }] = useSaveReviewMutation();

  function finish() {
    draft.clear();
    onDone();
  }

  const submit = form.handleSubmit(async ({ rating, text }) => {
    if (isVisitor) return;
    const answer = await save({
      listing_id: listingId,
      rating: Number(rating),
      review_text: storableText(text),
    });
    if (answer.error) return;
    toast.success(review ? 'Review updated' : 'Thank you for your review');
    finish();
  });

  return {
    rating: Number(form.values.rating),
    field: (name: keyof ReviewValues) => form.field(name, () => draft.save(form.getValues())),
    needsLogin: form.formState.isSubmitted && isVisitor,
    failure: error && refusalMessage(error, 'Failed to submit your review. Please try again.'),
    isBusy: isLoading || isSuccess,
    submit,
    cancel: finish,
  };
}
