import { ButtonLink, Card, EmptyState, Pending, SearchBox } from '@efie/shared-ui';
import { UserSearch } from 'lucide-react';
import { useState } from 'react';
import { appointmentPath, contactPath } from '../../../../shared/paths';
import { AgentLine } from '../agent-line';
import layout from '../booking-layout.module.css';
import styles from './appointment-start.module.css';
import { useBookableAgentsQuery } from './get-bookable-agents';

function Agents({ search }: { search: string }) {
  const { data: agents, ...query } = useBookableAgentsQuery({ search });
  if (query.isError || !agents)
    return <Pending query={query} height="20rem" title="Agents could not be loaded" />;
  if (agents.length === 0) {
    return (
      <EmptyState
        icon={UserSearch}
        headingLevel={3}
        title="No agents found"
        text={search ? 'Try part of the name, or ask us.' : 'Ask us, and we will find you one.'}
        action={<ButtonLink to={contactPath()}>Send a message</ButtonLink>}
      />
    );
  }

  return (
    <ul className={styles.cards}>
      {agents.map((agent) => (
        <Card as="li" key={agent.id} className={styles.card}>
          <AgentLine agent={agent} />
          <ButtonLink
            to={appointmentPath({ agent: agent.id })}
            variant="secondary"
            aria-label={`Choose a time with ${agent.name}`}
          >
            Choose a time
          </ButtonLink>
        </Card>
      ))}
    </ul>
  );
}

export function AgentChoices() {
  const [text, setText] = useState('');
  return (
    <div className={layout.stack}>
      <SearchBox
        label="Find an agent by name"
        placeholder="Agent's name"
        maxLength={120}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onClear={() => setText('')}
      />
      <Agents search={text.replaceAll('\0', '').trim()} />
    </div>
  );
}
