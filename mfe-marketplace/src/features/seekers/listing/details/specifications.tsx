import { Badge, Card, FactList, formatDate, type Fact } from '@efie/shared-ui';
import { statedTerms } from '../../../../shared/costs/cost-facts';
import { DetailSection } from '../../../../shared/listing/detail-section';
import type { Listing } from '../../../../shared/listing/types';
import styles from './fact-card.module.css';

function specifications(listing: Listing): Fact[] {
  const { status, publishedAt } = listing;
  return [
    { label: 'Listing Type', value: listing.listingType },
    { label: 'Furnishing', value: listing.furnishing ?? 'N/A' },
    {
      label: 'Status',
      value: <Badge tone={status === 'Available' ? 'success' : 'warning'}>{status}</Badge>,
    },
    { label: 'Category', value: listing.category },
    { label: 'Subcategory', value: listing.subcategory },
    ...Object.entries(statedTerms).map(([label, read]) => ({ label, value: read(listing) })),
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
