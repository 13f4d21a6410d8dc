import { Alert, Card, FactList } from '@efie/shared-ui';
import { plotOf } from '../../../../shared/listing-wording';
import { DetailSection } from '../../../../shared/listing/detail-section';
import styles from '../details/fact-card.module.css';
import type { LandDetails as Land, Listing } from '../../../../shared/listing/types';
import { BuyersChecklist } from './buyers-checklist';

const customaryGrantors: Land['grantor'][] = ['Stool', 'Skin', 'Family'];

export function LandDetails({ listing, land }: { listing: Listing; land: Land }) {
  const { tenure, yearsLeft, grantor, documents } = land;
  const isFreehold = tenure === 'Freehold';
  const facts = [
    {
      label: listing.plotSize && !listing.plot ? 'Plot size' : 'Plot sides',
      value: plotOf(listing),
    },
    { label: 'Tenure', value: tenure },
    ...(isFreehold ? [] : [{ label: 'Years left', value: yearsLeft }]),
    { label: 'Grantor', value: grantor },
    { label: 'Documents', value: documents.length > 0 ? documents.join(', ') : null },
  ].map(({ label, value }) => ({ label, value: value ?? 'Not stated' }));

  return (
    <DetailSection
      title="Land and title"
      note="The lister states these details, and no one here has checked them. The checklist is general guidance, not legal advice."
    >
      <Card className={styles.card}>
        <FactList layout="rows" facts={facts} />
      </Card>
      {isFreehold && customaryGrantors.includes(grantor) && (
        <Alert tone="warning" role="note" title="Ask when this freehold was granted">
          The Land Act 2020 allows no new freehold in stool, skin, clan or family land.
        </Alert>
      )}
      <BuyersChecklist />
    </DetailSection>
  );
}
