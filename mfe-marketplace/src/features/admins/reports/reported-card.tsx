import { useHost } from '@efie/contract';
import { Badge, formatDate, pluralise, RecordAction, RecordCard } from '@efie/shared-ui';
import { X } from 'lucide-react';
import { Link } from 'react-router-dom';
import { listingPath } from '../../../shared/paths';
import { HideOrRestore } from '../listings/decision-action';
import { ModeratedCard } from '../listings/moderated-card';
import { DeletedListingAction } from './deleted-listing-action';
import { ReportLines } from './report-lines';
import styles from './reports.module.css';
import { useDismissReportsMutation, type Reported } from './reports-api';
import { ReviewAction } from './review-action';

export function ReportedCard({ reported }: { reported: Reported }) {
  const { id, listing, reviewId, review, reports, count } = reported;
  const { toast } = useHost();
  const [dismiss] = useDismissReportsMutation();
  const isOpen = reports[0]?.status === 'Open';

  const dismissal = isOpen && (
    <RecordAction
      label="Dismiss"
      about={reviewId ? `the review by ${review?.author ?? 'a member'}` : listing.title}
      icon={X}
      act={() => dismiss({ latest_report: id })}
      done={`${pluralise(count, 'report')} dismissed.`}
      toast={toast}
    />
  );

  if (!reviewId) {
    const decision = listing.isDeleted ? (
      <DeletedListingAction listing={listing} isOpen={isOpen} />
    ) : (
      <HideOrRestore listing={listing} />
    );
    return (
      <ModeratedCard
        listing={listing}
        actions={
          <>
            {decision}
            {dismissal}
          </>
        }
      >
        <ReportLines reported={reported} />
      </ModeratedCard>
    );
  }

  const title = (
    <>
      Review of{' '}
      {listing.isDeleted ? (
        listing.title
      ) : (
        <Link to={listingPath(listing.id)}>{listing.title}</Link>
      )}
    </>
  );
  return review ? (
    <RecordCard
      title={title}
      facts={[
        pluralise(review.rating, 'star'),
        `By ${review.author}`,
        formatDate(review.createdAt),
      ]}
      badges={review.isHidden && <Badge tone="error">Hidden</Badge>}
      actions={
        <>
          <ReviewAction review={review} />
          {dismissal}
        </>
      }
    >
      <blockquote className={styles.review}>{review.text}</blockquote>
      <ReportLines reported={reported} />
    </RecordCard>
  ) : (
    <RecordCard title={title} badges={<Badge>Deleted</Badge>} actions={dismissal}>
      <ReportLines reported={reported} />
    </RecordCard>
  );
}
