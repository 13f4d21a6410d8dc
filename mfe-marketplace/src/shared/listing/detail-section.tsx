import { ui } from '@efie/shared-ui';
import { useId, type ReactNode, type Ref } from 'react';
import styles from './detail-section.module.css';

interface DetailSectionProps {
  title: string;
  /** For a link to lead to. */
  id?: string;
  ref?: Ref<HTMLElement>;
  /** Small print under the content. */
  note?: ReactNode;
  children: ReactNode;
}

export function DetailSection({ title, id, ref, note, children }: DetailSectionProps) {
  const titleId = useId();
  return (
    <section ref={ref} id={id} data-later aria-labelledby={titleId} className={styles.section}>
      <h2 id={titleId}>{title}</h2>
      {children}
      {note && <p className={ui.note}>{note}</p>}
    </section>
  );
}
