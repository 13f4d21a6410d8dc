import { useHost } from '@efie/contract';
import { Card } from '@efie/shared-ui';
import { ArrowRight } from 'lucide-react';
import { Link } from 'react-router-dom';
import linkStyles from './budget-links.module.css';
import styles from './calculator-page.module.css';

const articles = [
  { slug: 'how-to-improve-credit-score', title: 'How to improve your credit score' },
  { slug: 'understanding-mortgage-rates', title: 'Understanding mortgage rates' },
  { slug: 'first-time-homebuyer-guide', title: 'First-time homebuyer guide' },
];

export function Articles() {
  const { link } = useHost();
  const live = articles.flatMap(({ slug, title }) => {
    const to = link('content.article@1', { slug });
    return to ? [{ to, title }] : [];
  });
  if (live.length === 0) return null;

  return (
    <Card as="section" aria-labelledby="articles-heading" className={styles.panel}>
      <h2 id="articles-heading">Before you borrow</h2>
      <div className={linkStyles.links}>
        {live.map(({ to, title }) => (
          <Link key={to} to={to}>
            {title} <ArrowRight size={18} aria-hidden />
          </Link>
        ))}
      </div>
    </Card>
  );
}
