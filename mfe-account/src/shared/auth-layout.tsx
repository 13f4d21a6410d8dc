import { Card, Container, KenteBand } from '@efie/shared-ui';
import type { ReactNode } from 'react';
import styles from './auth-layout.module.css';

interface AuthLayoutProps {
  title: string;
  lead: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

export function AuthLayout({ title, lead, footer, children }: AuthLayoutProps) {
  return (
    <Container size="narrow" className={styles.page}>
      <Card flush>
        <KenteBand />
        <div className={styles.body}>
          <div aria-live="polite">
            <h1>{title}</h1>
            <p className={styles.lead}>{lead}</p>
          </div>
          {children}
        </div>
        {footer && <p className={styles.footer}>{footer}</p>}
      </Card>
    </Container>
  );
}
