import { Card, formatCompactMoney, Section, Table, ui } from '@efie/shared-ui';
import { Link } from 'react-router-dom';
import { searchPath } from '../../../shared/paths';
import { bandLabel, wholeCedis } from './area-wording';
import type { Area, Figure } from './types';

export function PriceTable({ area, deal }: { area: Area; deal: Figure['deal'] }) {
  const rows = area.figures.filter((figure) => figure.deal === deal && figure.band !== 'plot');
  const title = deal === 'rent' ? 'Rent by the month' : 'Sale prices';
  const pathOf = (band: string) =>
    searchPath({
      location: area.slug,
      type: deal,
      propertyType: 'home',
      minBeds: band,
      maxBeds: band === '6' ? '' : band,
    });

  return (
    <Section title={title}>
      {rows.length === 0 ? (
        <Card className={ui.muted}>
          Fewer than five homes of any one size are {deal === 'rent' ? 'to rent' : 'for sale'} here,
          which is too few for a figure.
        </Card>
      ) : (
        <Table
          caption={`${title}, by bedrooms`}
          hideCaption
          rows={rows}
          rowKey={({ band }) => band}
          columns={[
            {
              header: 'Home',
              cell: ({ band, count }) => (
                <div className={ui.stack0}>
                  <Link to={pathOf(band)}>{bandLabel(band)}</Link>
                  <span className={ui.note}>{count} properties</span>
                </div>
              ),
            },
            {
              header: 'Median and range',
              numeric: true,
              cell: ({ median, low, high }) => (
                <div className={ui.stack0}>
                  <strong>{wholeCedis(median)}</strong>
                  <span className={ui.note}>
                    {formatCompactMoney(low)} to {formatCompactMoney(high)}
                  </span>
                </div>
              ),
            },
          ]}
        />
      )}
    </Section>
  );
}
