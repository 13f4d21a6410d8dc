import { Alert, Button, TextArea, ui } from '@efie/shared-ui';
import { useLocation } from 'react-router-dom';
import { useGoToLogin } from '../../../shared/use-go-to-login';
import { RatingField } from './rating-field';
import { useReviewForm, type ReviewFormOptions } from './use-review-form';

export function ReviewForm(options: ReviewFormOptions) {
  const form = useReviewForm(options);
  const goToLogin = useGoToLogin();
  const { pathname, search } = useLocation();
  const isNew = !options.review;

  return (
    <form noValidate className={ui.stack4} onSubmit={form.submit}>
      <RatingField value={form.rating} {...form.field('rating')} />
      <TextArea
        label="Your review"
        required
        hint="Say what you found when you viewed it or lived there. Your name is shown with it, but not your email."
        {...form.field('text')}
      />
      {form.needsLogin && (
        <Alert
          tone="warning"
          title="You must be logged in to submit a review"
          action={
            <Button size="small" onClick={() => goToLogin(`${pathname}${search}#reviews`)}>
              Log in
            </Button>
          }
        >
          What you have written will be here when you return.
        </Alert>
      )}
      {form.failure && <Alert tone="error">{form.failure}</Alert>}
      <div className={ui.row2}>
        <Button type="submit" busy={form.isBusy}>
          {isNew ? 'Submit Review' : 'Save changes'}
        </Button>
        {!isNew && (
          <Button variant="ghost" onClick={form.cancel}>
            Cancel
          </Button>
        )}
      </div>
    </form>
  );
}
