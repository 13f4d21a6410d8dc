import { Chip, Container, PageHeader } from '@efie/shared-ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import styles from './list-page.module.css';

const lists = [
  { label: 'Favorites', to: '/favorites' },
  { label: 'Saved', to: '/saved-properties' },
  { label: 'Searches', to: '/saved-searches' },
];

interface ListPageProps {
  title: string;
  lead: string;
  children: ReactNode;
}

export function ListPage({ title, lead, children }: ListPageProps) {
  const { pathname } = useLocation();
  return (
    <Container className={styles.page}>
      <PageHeader title={title} lead={lead} />
      <nav aria-label="Your lists" className={styles.lists}>
        {lists.map(({ label, to }) => (
          <Chip key={to} to={to} selected={pathname === to}>
            {label}
          </Chip>
        ))}
      </nav>
      {children}
    </Container>
  );
}
