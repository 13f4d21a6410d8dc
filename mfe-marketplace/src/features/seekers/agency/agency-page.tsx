import { pageArguments, pageQuery, useHost, usePageTitle } from '@efie/contract';
import {
  Avatar,
  Badge,
  ButtonLink,
  CallButtons,
  Card,
  Container,
  EmptyState,
  PageHeader,
  Pagination,
  Pending,
  pluralise,
  Section,
  ui,
} from '@efie/shared-ui';
import { BadgeCheck, SearchX } from 'lucide-react';
import { Link, useParams, useSearchParams } from 'react-router-dom';
import { api } from '../../../api';
import type { ListingSummary } from '../../../shared/listing-summary';
import { agencyPath, searchPath } from '../../../shared/paths';
import { withStore } from '../../../with-store';
import type { BookableAgent } from '../booking/types';
import { ListingGrid } from '../cards/listing-grid';
import styles from './agency.module.css';

export interface Agency {
  id: number;
  name: string;
  about: string | null;
  phone: string | null;
  logoUrl: string | null;
  agents: BookableAgent[];
  /** The names of those without a profile. */
  otherAgents: string[];
  listings: ListingSummary[];
  total: number;
  page: number;
  pageCount: number;
}

const { useAgencyPageQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    agencyPage: build.query({ query: pageQuery('agency_page'), providesTags: ['Listings'] }),
  }),
});

function AgentCard({ agent }: { agent: Partial<BookableAgent> & { name: string } }) {
  const { id, name, title, imageUrl, isVerified } = agent;
  const { link } = useHost();
  const page = id && link('content.agent@1', { id });
  return (
    <Card as="li" interactive={Boolean(page)} className={styles.agent}>
      <Avatar name={name} src={imageUrl} size={56} />
      <div>
        <h3 className={ui.large}>
          {page ? (
            <Link to={page} className={ui.cardLink}>
              {name}
            </Link>
          ) : (
            name
          )}
        </h3>
        <p className={ui.note}>{title}</p>
        {isVerified && (
          <Badge tone="success" icon={BadgeCheck}>
            Verified agent
          </Badge>
        )}
      </div>
    </Card>
  );
}

function AgencyDetails({ agency }: { agency: Agency }) {
  const { id, name, about, phone, logoUrl, agents, otherAgents, listings, total } = agency;
  return (
    <>
      {logoUrl && <img src={logoUrl} alt={`The logo of ${name}`} className={styles.logo} />}
      <PageHeader title={name} lead={about} className={styles.header} />
      {phone && (
        <div className={ui.row2}>
          <CallButtons name={name} phone={phone} />
        </div>
      )}
      {agents.length + otherAgents.length > 0 && (
        <Section title="Agents">
          <ul className={styles.agents}>
            {agents.map((agent) => (
              <AgentCard key={agent.id} agent={agent} />
            ))}
            {otherAgents.map((each, index) => (
              <AgentCard key={`other ${index}`} agent={{ name: each, title: 'Agent' }} />
            ))}
          </ul>
        </Section>
      )}
      <Section title={total > 0 ? `${pluralise(total, 'listing')} on the market` : 'Listings'}>
        <div className={ui.stack5}>
          {total > 0 ? (
            <ListingGrid listings={listings} />
          ) : (
            <p className={ui.muted}>Nothing is on the market at present.</p>
          )}
          <Pagination
            page={agency.page}
            pageCount={agency.pageCount}
            hrefFor={(page) => agencyPath(id, page > 1 ? page : undefined)}
          />
        </div>
      </Section>
    </>
  );
}

function AgencyPage() {
  const values = pageArguments(
    { agency: 'path.id', page: 'query.page' },
    useParams(),
    useSearchParams()[0],
  );
  const { currentData: page, ...query } = useAgencyPageQuery(values);
  usePageTitle(page?.title);

  return (
    <Container className={styles.page}>
      {page?.data && <AgencyDetails agency={page.data} />}
      {page && !page.data && (
        <EmptyState
          headingLevel={1}
          icon={SearchX}
          title="Agency not found"
          text="It may have closed."
          action={<ButtonLink to={searchPath()}>Search all properties</ButtonLink>}
        />
      )}
      {!page && <Pending query={query} height={560} headingLevel={1} />}
    </Container>
  );
}

export default withStore(AgencyPage);
