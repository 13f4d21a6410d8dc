import { formatDate, pluralise, ui } from '@efie/shared-ui';
import { reportReasons } from '../../seekers/reports/report-rules';
import styles from './reports.module.css';
import type { Reported } from './reports-api';

export function ReportLines({ reported: { reviewId, reports, count } }: { reported: Reported }) {
  const reasons = reportReasons[reviewId ? 'review' : 'listing'];
  const more = count - reports.length;

  return (
    <ul aria-label={pluralise(count, 'report')} className={styles.reports}>
      {reports.map(({ id, reason, details, status, reporter, createdAt }) => (
        <li key={id}>
          <strong>{reasons.find(({ value }) => value === reason)?.label ?? reason}</strong>
          {details && <p className={styles.words}>{details}</p>}
          <p className={ui.note}>
            {reporter ?? 'A visitor'} · {formatDate(createdAt)}
            {status !== 'Open' && ` · ${status}`}
          </p>
        </li>
      ))}
      {more > 0 && <li className={ui.note}>And {pluralise(more, 'earlier report')}</li>}
    </ul>
  );
}
