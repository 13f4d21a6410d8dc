import {
  Breadcrumbs,
  ButtonLink,
  Card,
  Chip,
  Container,
  FactList,
  formatCompactMoney,
  formatNumber,
  PageHeader,
  SampleBadge,
  Section,
  ui,
} from '@efie/shared-ui';
import { CalendarRange, LandPlot, MapPin } from 'lucide-react';
import { formatDuration } from '../../../shared/duration';
import { countMatches, formatTotal } from '../../../shared/listing-wording';
import { areaPath, searchPath } from '../../../shared/paths';
import { ListingGrid } from '../cards/listing-grid';
import { MapFrame } from '../listing/map/map-frame';
import { wholeCedis } from './area-wording';
import styles from './area.module.css';
import { CheaperPlaces } from './cheaper-places';
import { PriceTable } from './price-table';
import { TrendChart } from './trend-chart';
import type { Area } from './types';

const zooms = { region: 8, city: 11, neighbourhood: 14 };
const tooFew = 'Too few listings to say';

function Figure({ value, basis }: { value: string; basis: string }) {
  return (
    <span className={ui.stack0}>
      {value} <span className={ui.note}>{basis}</span>
    </span>
  );
}

export function AreaDetails({ area }: { area: Area }) {
  const { name, slug, total, advance, markets, position, within } = area;
  const plot = area.figures.find(({ band }) => band === 'plot');
  const trends = markets.filter(({ trend }) => trend.length > 0);
  const parents = area.parents.map((parent) => ({ label: parent.name, to: areaPath(parent.slug) }));

  return (
    <Container className={styles.page}>
      <div>
        {' '}
        <Breadcrumbs
          items={[{ label: 'Properties', to: searchPath() }, ...parents, { label: name }]}
        />
        <PageHeader
          className={styles.header}
          title={`What it costs in ${name}`}
          lead={
            <>
              From the asking prices of{' '}
              {total > 5000 ? 'the 5,000 newest properties' : countMatches(total)} on the market.{' '}
              {area.isSample && <SampleBadge />}
            </>
          }
          actions={
            <ButtonLink to={searchPath({ location: slug })}>See {countMatches(total)}</ButtonLink>
          }
        />
      </div>

      <div className={styles.pair}>
        <PriceTable area={area} deal="rent" />
        <PriceTable area={area} deal="buy" />
      </div>

      <Card>
        <FactList
          className={styles.pair}
          facts={[
            {
              label: 'Usual advance',
              icon: CalendarRange,
              value: advance ? (
                <Figure
                  value={advance.months ? formatDuration(advance.months) : 'None'}
                  basis={`The commonest of ${formatNumber(advance.count)} rentals`}
                />
              ) : (
                tooFew
              ),
            },
            {
              label: 'A plot of 70 × 100 ft',
              icon: LandPlot,
              value: plot ? (
                <Figure
                  value={wholeCedis(plot.median)}
                  basis={`The median of ${plot.count} properties, from ${formatCompactMoney(plot.low)} to ${formatCompactMoney(plot.high)}`}
                />
              ) : (
                tooFew
              ),
            },
          ]}
        />
      </Card>

      {trends.length > 0 && (
        <Section
          data-later
          title="Price trend"
          lead="The median in each of the last twelve months that had five properties."
        >
          <div className={styles.pair}>
            {trends.map((market) => (
              <TrendChart key={market.deal} market={market} />
            ))}
          </div>
        </Section>
      )}

      <CheaperPlaces markets={markets} />

      {position && (
        <Section
          data-later
          title="Map"
          action={
            <ButtonLink
              variant="secondary"
              size="small"
              to={searchPath({ location: slug, view: 'map' })}
            >
              Listings on the map
            </ButtonLink>
          }
        >
          <MapFrame position={position} label={name} zoom={zooms[area.kind]} />
        </Section>
      )}

      {within.length > 0 && (
        <Section data-later title={`Places in ${name}`}>
          <ul className={ui.row2}>
            {within.map((place) => (
              <li key={place.slug}>
                <Chip to={areaPath(place.slug)} icon={MapPin}>
                  {place.name} ({formatTotal(place.count)})
                </Chip>
              </li>
            ))}
          </ul>
        </Section>
      )}

      <Section title={`Newest in ${name}`}>
        <ListingGrid listings={area.latest} layout="strip" />
      </Section>

      <p className={ui.note}>
        These are asking prices, not what was paid. A property that several agents offer counts
        once, at its lowest price. Implausible prices are left out, and no figure comes from fewer
        than five properties.
      </p>
    </Container>
  );
}
