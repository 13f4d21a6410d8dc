import { useHost } from '@efie/contract';
import { Avatar, ButtonLink, Card, FactList, formatNumber, pluralise } from '@efie/shared-ui';
import { House } from 'lucide-react';
import page from '../../../shared/page.module.css';
import { AgentBadges, Standing, Tags } from '../standing';
import type { Agent } from '../types';
import styles from './agent-page.module.css';
import { ContactCard } from './contact-card';

function licenceText({ licenceNumber, isVerified }: Agent) {
  if (!licenceNumber) return 'Not stated';
  return `${licenceNumber} (${isVerified ? 'verified' : 'not verified'})`;
}

function Record({ agent }: { agent: Agent }) {
  const { id, rating, reviewCount, sales, listingCount } = agent;
  const listings = useHost().link('marketplace.search@1', { agent: id });
  return (
    <Card as="section" className={styles.card}>
      <h2>Licence and record</h2>
      <FactList
        layout="rows"
        facts={[
          { label: 'Licence', value: licenceText(agent) },
          {
            label: 'Rating',
            value: rating
              ? `${rating.toFixed(1)} from ${pluralise(reviewCount, 'review')}`
              : 'No reviews yet',
          },
          { label: 'Marked as sold', value: formatNumber(sales) },
          { label: 'On the market', value: formatNumber(listingCount) },
        ]}
      />
      <p className={page.note}>These figures come from the agent’s listings on this site.</p>
      {listings && listingCount > 0 && (
        <ButtonLink to={listings} variant="secondary" icon={House}>
          View {pluralise(listingCount, 'listing')}
        </ButtonLink>
      )}
    </Card>
  );
}

export function AgentDetails({ agent }: { agent: Agent }) {
  const { name, title, summary, expertise, areas } = agent;
  return (
    <div className={styles.layout}>
      <header className={styles.head}>
        <Avatar name={agent.name} src={agent.imageUrl} size={112} />
        <div>
          <h1>{name}</h1>
          {title && <p className={styles.muted}>{title}</p>}
          <Standing agent={agent} />
          <AgentBadges agent={agent} />
        </div>
      </header>
      <ContactCard agent={agent} />
      <div className={styles.stack}>
        {(summary || expertise.length + areas.length > 0) && (
          <Card as="section" className={styles.card}>
            <h2>About</h2>
            {summary && <p className={styles.words}>{summary}</p>}
            {expertise.length > 0 && <h3>Expertise</h3>}
            <Tags label="Expertise" tags={expertise} />
            {areas.length > 0 && <h3>Works in</h3>}
            <Tags label="Works in" tags={areas} />
          </Card>
        )}
        <Record agent={agent} />
      </div>
    </div>
  );
}
