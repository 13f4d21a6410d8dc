import type { ConsoleApp, ConsoleLive } from '@efie/contract/core';
import {
  Alert,
  Badge,
  FactList,
  formatDateTime,
  formatNumber,
  RecordCard,
  ui,
} from '@efie/shared-ui';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from '../console.module.css';
import { formatBytes, formatErrors } from './figures';
import { ReportedErrors } from './reported-errors';

function Standing({ live, release }: { live: ConsoleLive | null; release: string }) {
  if (live?.current === release) {
    return live.disabled ? (
      <Badge tone="error">Switched off</Badge>
    ) : (
      <Badge tone="primary">Live</Badge>
    );
  }
  if (live?.canary?.release === release) {
    return <Badge tone="warning">Canary for {live.canary.percent}%</Badge>;
  }
  if (live?.rolledBack.includes(release)) return <Badge tone="error">Rolled back</Badge>;
  return live?.previous === release && <Badge>Previous</Badge>;
}

interface ReleaseCardProps {
  app: ConsoleApp;
  release: string;
  /** Its buttons. */
  children: ReactNode;
}

export function ReleaseCard({ app: { live, releases }, release, children }: ReleaseCardProps) {
  const details = releases.find((candidate) => candidate.release === release);
  const standing = <Standing live={live} release={release} />;
  // Just when a rollback is most needed, so its buttons stay.
  if (!details) {
    return (
      <RecordCard title={release} badges={standing} actions={children}>
        <Alert tone="error">This release is missing from the store, or damaged.</Alert>
      </RecordCard>
    );
  }

  const { notes, publishedAt, publishedBy, bytes, firstLoadBytes, faults, health } = details;
  const isLive = release === live?.current;
  return (
    <RecordCard
      title={release}
      facts={[`Published ${formatDateTime(publishedAt)}`, publishedBy]}
      badges={
        <>
          {standing}
          {!isLive && !faults && <Badge tone="warning">The gate could not check it</Badge>}
          {!isLive && faults?.length === 0 && (
            <Badge tone="success" icon={ShieldCheck}>
              Passes the gate, before rendering
            </Badge>
          )}
        </>
      }
      actions={children}
    >
      <p className={notes ? styles.notes : ui.note}>{notes || 'It has no notes.'}</p>
      {faults && faults.length > 0 && (
        <Alert tone="error" role="note" title="The gate refuses this release">
          <ul className={styles.reasons}>
            {faults.map(({ message }) => (
              <li key={message}>{message}</li>
            ))}
          </ul>
        </Alert>
      )}
      <FactList
        className={styles.figures}
        facts={[
          { label: 'Page loads', value: health ? formatNumber(health.loads) : 'Unavailable' },
          { label: 'With errors', value: health ? formatErrors(health) : 'Unavailable' },
          { label: 'Heaviest page', value: formatBytes(firstLoadBytes) },
          { label: 'Total size', value: formatBytes(bytes) },
        ]}
      />
      {health && <ReportedErrors faults={health.faults} />}
    </RecordCard>
  );
}
