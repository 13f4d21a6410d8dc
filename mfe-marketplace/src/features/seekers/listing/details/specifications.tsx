import { Badge, Card, FactList, formatDate, formatMoney, type Fact } from '@efie/shared-ui';
import { DetailSection } from '../../../../shared/listing/detail-section';
import type { Listing } from '../../../../shared/listing/types';
import styles from './fact-card.module.css';

function specifications(listing: Listing): Fact[] {
  const { status, terms, publishedAt } = listing;
  return [
    { label: 'Listing Type', value: listing.listingType },
    { label: 'Furnishing', value: listing.furnishing ?? 'N/A' },
    {
      label: 'Status',
      value: <Badge tone={status === 'Available' ? 'success' : 'warning'}>{status}</Badge>,
    },
    { label: 'Category', value: listing.category },
    { label: 'Subcategory', value: listing.subcategory },
    {
      label: 'VAT',
      value: terms.vatIncluded !== null && (terms.vatIncluded ? 'Included' : 'Not included'),
    },
    {
      label: 'Service charge',
      value: terms.serviceCharge !== null && `${formatMoney(terms.serviceCharge)} a month`,
    },
    { label: 'Listed', value: publishedAt && formatDate(publishedAt) },
    { label: 'Reference', value: listing.reference },
  ];
}

export function Specifications({ listing }: { listing: Listing }) {
  return (
    <DetailSection title="Specifications">
      <Card className={styles.card}>
        <FactList layout="rows" facts={specifications(listing)} />
      </Card>
    </DetailSection>
  );
}
