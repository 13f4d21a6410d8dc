import { Avatar, Badge, SampleBadge, ui } from '@efie/shared-ui';
import { BadgeCheck } from 'lucide-react';
import styles from './subject-line.module.css';
import type { BookableAgent } from './types';

export function AgentLine({ agent }: { agent: BookableAgent }) {
  return (
    <div className={styles.line}>
      <Avatar name={agent.name} src={agent.imageUrl} size={56} />
      <div className={styles.text}>
        <strong>{agent.name}</strong>
        <p className={ui.note}>{agent.title}</p>
        <div className={styles.badges}>
          {agent.isVerified && (
            <Badge tone="success" icon={BadgeCheck}>
              Verified agent
            </Badge>
          )}
          {agent.isSample && <SampleBadge />}
        </div>
      </div>
    </div>
  );
}
