import { Chip, ui } from '@efie/shared-ui';
import { Check } from 'lucide-react';
import { DetailSection } from '../../../../shared/listing/detail-section';

export function Amenities({ amenities }: { amenities: string[] }) {
  if (amenities.length === 0) return null;
  return (
    <DetailSection title="Amenities">
      <ul className={ui.row2}>
        {[...new Set(amenities)].map((amenity) => (
          <li key={amenity}>
            <Chip icon={Check}>{amenity}</Chip>
          </li>
        ))}
      </ul>
    </DetailSection>
  );
}
