import { useId, type ReactNode } from 'react';
import styles from './detail-section.module.css';

interface DetailSectionProps {
  title: string;
  /** Small print under the content. */
  note?: ReactNode;
  children: ReactNode;
}

export function DetailSection({ title, note, children }: DetailSectionProps) {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={styles.section}>
      <h2 id={titleId}>{title}</h2>
      {children}
      {note && <p className={styles.note}>{note}</p>}
    </section>
  );
}
