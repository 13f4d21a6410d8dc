import { Section, Table, ui } from '@efie/shared-ui';
import { Link } from 'react-router-dom';
import { areaPath } from '../../../shared/paths';
import { marketLabel, wholeCedis } from './area-wording';
import styles from './area.module.css';
import type { FollowedMarket } from './types';

export function CheaperPlaces({ markets }: { markets: FollowedMarket[] }) {
  const withCheaper = markets.filter(({ cheaper }) => cheaper.length > 0);
  if (withCheaper.length === 0) return null;

  return (
    <Section data-later title="Cheaper places nearby">
      <div className={styles.pair}>
        {withCheaper.map((market) => (
          <Table
            key={market.deal}
            caption={marketLabel(market)}
            rows={market.cheaper}
            rowKey={({ slug }) => slug}
            columns={[
              {
                header: 'Place',
                cell: ({ name, slug, kilometres }) => (
                  <div className={ui.stack0}>
                    <Link to={areaPath(slug)}>{name}</Link>
                    <span className={ui.note}>{Math.max(kilometres, 1)} km away</span>
                  </div>
                ),
              },
              {
                header: 'Median',
                numeric: true,
                cell: ({ median, count }) => (
                  <div className={ui.stack0}>
                    <strong>{wholeCedis(median)}</strong>
                    <span className={ui.note}>{count} properties</span>
                  </div>
                ),
              },
            ]}
          />
        ))}
      </div>
    </Section>
  );
}
