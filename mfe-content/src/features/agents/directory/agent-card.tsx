import { Avatar, Card, ui } from '@efie/shared-ui';
import { MapPin } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Link } from 'react-router-dom';
import { AgentBadges, Standing, Tags } from '../standing';
import type { AgentSummary } from '../types';
import styles from './agent-card.module.css';

interface AgentCardProps {
  agent: AgentSummary;
  id?: string;
  takesFocus?: boolean;
}

export function AgentCard({ agent, id, takesFocus }: AgentCardProps) {
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (takesFocus) link.current?.focus({ preventScroll: true });
  }, [takesFocus]);

  return (
    <Card as="article" id={id} interactive className={styles.card}>
      <div className={styles.head}>
        <Avatar name={agent.name} src={agent.imageUrl} size={80} />
        <div>
          <h2>
            <Link ref={link} to={`/agents/${agent.id}`} className={ui.cardLink}>
              {agent.name}
            </Link>
          </h2>
          <p className={styles.detail}>{agent.title}</p>
          <Standing agent={agent} />
        </div>
      </div>
      <AgentBadges agent={agent} />
      {agent.summary && <p className={styles.summary}>{agent.summary}</p>}
      {agent.areas.length > 0 && (
        <p className={styles.areas}>
          <MapPin size={16} aria-hidden />
          <span>{agent.areas.join(', ')}</span>
        </p>
      )}
      <Tags label="Expertise" tags={agent.expertise.slice(0, 3)} />
    </Card>
  );
}
