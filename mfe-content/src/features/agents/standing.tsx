import { Badge, formatNumber, SampleBadge, VisuallyHidden } from '@efie/shared-ui';
import { BadgeCheck, Star } from 'lucide-react';
import styles from './standing.module.css';
import type { AgentSummary } from './types';

export function Standing({ agent }: { agent: AgentSummary }) {
  const { rating, sales, experience } = agent;
  return (
    <p className={styles.line}>
      {rating !== null && (
        <strong className={styles.rating}>
          <Star size={16} aria-hidden />
          <VisuallyHidden>Rated</VisuallyHidden> {rating.toFixed(1)}{' '}
          <VisuallyHidden>out of 5</VisuallyHidden>
        </strong>
      )}{' '}
      {sales > 0 && <span>({formatNumber(sales)}+ sales)</span>}
      {rating === null && sales === 0 && <strong>New agent</strong>}{' '}
      {!!experience && <span className={styles.years}>{experience}+ yrs</span>}
    </p>
  );
}

export function AgentBadges({ agent }: { agent: AgentSummary }) {
  return (
    <div className={styles.badges}>
      {agent.isVerified && (
        <Badge tone="success" icon={BadgeCheck}>
          Verified agent
        </Badge>
      )}
      {agent.isSample && <SampleBadge />}
    </div>
  );
}

export function Tags({ label, tags }: { label: string; tags: string[] }) {
  if (tags.length === 0) return null;
  return (
    <ul aria-label={label} className={styles.tags}>
      {tags.map((tag, position) => (
        <li key={position}>{tag}</li>
      ))}
    </ul>
  );
}
