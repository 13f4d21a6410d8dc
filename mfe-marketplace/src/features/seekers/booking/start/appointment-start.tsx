import { useHost } from '@efie/contract';
import { ButtonLink, PageHeader, Section } from '@efie/shared-ui';
import { searchPath } from '../../../../shared/paths';
import { HeroSearch } from '../../home/hero-search';
import { AgentChoices } from './agent-choices';
import styles from './appointment-start.module.css';
import { UpcomingBookings } from './upcoming-bookings';

/** The page when its address names neither a listing nor an agent. */
export function AppointmentStart() {
  const directory = useHost().link('content.agents@1', {});
  return (
    <>
      <PageHeader
        title="Property Viewing Booking"
        lead="View a property or talk to an agent for an hour, in person or by video."
      />
      <UpcomingBookings />
      <Section
        title="Find a property to view"
        lead="Open a listing, and book from its page."
        className={styles.section}
        action={
          <ButtonLink to={searchPath()} variant="secondary">
            Browse all properties
          </ButtonLink>
        }
      >
        <HeroSearch />
      </Section>
      <Section
        title="Or consult an agent"
        lead="Say what you need, and hear what is on the market."
        className={styles.section}
        action={
          directory && (
            <ButtonLink to={directory} variant="secondary">
              Browse all agents
            </ButtonLink>
          )
        }
      >
        <AgentChoices />
      </Section>
    </>
  );
}
