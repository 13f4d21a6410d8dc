import { useHost } from '@efie/contract';
import { ReasonField, RecordAction } from '@efie/shared-ui';
import { Eye, EyeOff } from 'lucide-react';
import type { Review } from '../../seekers/reviews/types';
import { useModerateReviewMutation } from './reports-api';

export function ReviewAction({ review: { id, author, isHidden } }: { review: Review }) {
  const shared = { about: `the review by ${author}`, toast: useHost().toast };
  const [moderate] = useModerateReviewMutation();

  return isHidden ? (
    <RecordAction
      {...shared}
      label="Restore"
      icon={Eye}
      act={() => moderate({ review: id, hidden: false })}
      done="Review restored."
    />
  ) : (
    <RecordAction
      {...shared}
      danger
      label="Hide"
      icon={EyeOff}
      question="Hide this review?"
      act={({ reason }) => moderate({ review: id, hidden: true, reason })}
      done="Review hidden."
    >
      <p>It will leave the listing’s page, and no longer count in any rating.</p>
      <ReasonField reader="Its author" />
    </RecordAction>
  );
}
