import { DetailSection } from '../../../../shared/listing/detail-section';
import styles from './description.module.css';

export function Description({ text }: { text: string | null }) {
  if (!text?.trim()) return null;
  return (
    <DetailSection title="Description">
      <p className={styles.text}>{text}</p>
    </DetailSection>
  );
}
