import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './section.module.css';

interface SectionProps extends Omit<ComponentProps<'section'>, 'title'> {
  title: ReactNode;
  lead?: ReactNode;
  action?: ReactNode;
}

export function Section({ title, lead, action, className, children, ...native }: SectionProps) {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} {...native} className={clsx(styles.section, className)}>
      <div className={styles.header}>
        <div className={styles.text}>
          <h2 id={titleId}>{title}</h2>
          {lead && <p className={styles.lead}>{lead}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}
