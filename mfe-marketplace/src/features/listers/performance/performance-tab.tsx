import {
  Badge,
  ButtonLink,
  formatMoney,
  formatNumber,
  RecordCard,
  RecordFilters,
  RecordList,
  TabHeading,
  ui,
  useListAddress,
} from '@efie/shared-ui';
import { ChartColumn } from 'lucide-react';
import { Link, useNavigate, type To } from 'react-router-dom';
import { numberIn } from '../../../shared/tab-query';
import { withStore } from '../../../with-store';
import { againstMedian } from '../../seekers/listing/price/price-arithmetic';
import { agentIn, AgentSelect } from '../team/agent-select';
import { AgentTable } from './agent-table';
import {
  measureNames,
  measures,
  usePerformanceQuery,
  type ListingPerformance,
} from './performance-api';
import styles from './performance.module.css';
import { Totals } from './totals';

const views = { month: '30 days', quarter: '90 days', year: '12 months' };
const daysIn: Record<string, number> = { month: 30, quarter: 90, year: 365 };
const empty = {
  icon: ChartColumn,
  title: 'Nothing is published yet',
  text: 'Figures start once a listing is public.',
};

function ListingCard({
  listing: { title, status, counts, isForSale, median },
  to,
}: {
  listing: ListingPerformance;
  to: To;
}) {
  const standing = median
    ? `${againstMedian(median.price, median.median)} of ${formatMoney(median.median, { decimals: 'never' })}${isForSale ? '' : ' a month'} for ${median.count} like it in its area`
    : 'Too few like it in its area to compare the price';
  return (
    <RecordCard
      title={<Link to={to}>{title}</Link>}
      facts={[standing]}
      badges={status !== 'Available' && <Badge>{status}</Badge>}
    >
      <dl className={styles.counts}>
        {measureNames.map((name) => (
          <div key={name}>
            <dt className={ui.note}>{measures[name]}</dt>
            <dd>{formatNumber(counts[name])}</dd>
          </div>
        ))}
      </dl>
    </RecordCard>
  );
}

function PerformanceTab() {
  const navigate = useNavigate();
  const address = useListAddress(views);
  const { parameters, query } = address;
  const addressWith = (name: string, value?: string | number) => address.addressWith(name, value);
  const [listing, agent] = [numberIn(parameters.get('listing')), agentIn(parameters)];
  const result = usePerformanceQuery({
    days: daysIn[query.show],
    page: query.page,
    listing_id: listing,
    agent,
  });
  const found = result.currentData;

  return (
    <>
      <TabHeading
        title="Performance"
        lead={
          listing
            ? found?.items[0]?.title
            : 'Crawlers, and your own visits while logged in, are left out.'
        }
        action={
          listing ? (
            <ButtonLink to={addressWith('listing')} variant="secondary" size="small">
              All listings
            </ButtonLink>
          ) : (
            <AgentSelect
              label="Agent"
              hideLabel
              value={agent ?? ''}
              onChange={({ target }) =>
                void navigate(addressWith('agent', target.value || undefined))
              }
            >
              <option value="">All agents</option>
            </AgentSelect>
          )
        }
      />
      <RecordFilters address={address} />
      <div className={ui.stack4}>
        {found && found.total > 0 && <Totals performance={found} />}
        {found && found.agents.length > 0 && <AgentTable agents={found.agents} />}
        <RecordList address={address} result={result} empty={empty}>
          {(each) => (
            <ListingCard key={each.id} listing={each} to={addressWith('listing', each.id)} />
          )}
        </RecordList>
      </div>
    </>
  );
}

export default withStore(PerformanceTab);
