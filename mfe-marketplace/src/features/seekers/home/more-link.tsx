import { ArrowRight } from 'lucide-react';
import { Link } from 'react-router-dom';
import styles from './more-link.module.css';

export function MoreLink({ to, children }: { to: string; children: string }) {
  return (
    <Link to={to} className={styles.link}>
      {children}
      <ArrowRight size={18} aria-hidden />
    </Link>
  );
}
