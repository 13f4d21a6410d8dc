import { useHost } from '@efie/contract';
import { Badge, formatDate, pluralise, RecordAction, RecordCard } from '@efie/shared-ui';
import { X } from 'lucide-react';
import { Link } from 'react-router-dom';
import { listingPath } from '../../../shared/paths';
import { HideOrRestore } from '../listings/decision-action';
import { ModeratedCard } from '../listings/moderated-card';
import { ReportLines } from './report-lines';
import styles from './reports.module.css';
import { useDismissReportsMutation, type Reported } from './reports-api';
import { ReviewAction } from './review-action';

export function ReportedCard({ reported }: { reported: Reported }) {
  const { id, listing, review, reports, count } = reported;
  const { toast } = useHost();
  const [dismiss] = useDismissReportsMutation();

  const actions = (
    <>
      {review ? <ReviewAction review={review} /> : <HideOrRestore listing={listing} />}
      {reports[0]?.status === 'Open' && (
        <RecordAction
          label="Dismiss"
          about={review ? `the review by ${review.author}` : listing.title}
          icon={X}
          act={() => dismiss(id)}
          done={`${pluralise(count, 'report')} dismissed.`}
          toast={toast}
        />
      )}
    </>
  );

  return review ? (
    <RecordCard
      title={
        <>
          Review of <Link to={listingPath(listing.id)}>{listing.title}</Link>
        </>
      }
      facts={[
        pluralise(review.rating, 'star'),
        `By ${review.author}`,
        formatDate(review.createdAt),
      ]}
      badges={review.isHidden && <Badge tone="error">Hidden</Badge>}
      actions={actions}
    >
      <blockquote className={styles.review}>{review.text}</blockquote>
      <ReportLines reported={reported} />
    </RecordCard>
  ) : (
    <ModeratedCard listing={listing} actions={actions}>
      <ReportLines reported={reported} />
    </ModeratedCard>
  );
}
