import { Star } from 'lucide-react';
import { ratings } from './review-rules';
import styles from './stars.module.css';

export function Stars({ rating, size }: { rating: number; size: number }) {
  return (
    <span role="img" aria-label={`${rating} out of 5 stars`} className={styles.stars}>
      {ratings.map((step) => (
        <Star
          key={step}
          size={size}
          aria-hidden
          className={step <= Math.round(rating) ? styles.lit : styles.unlit}
        />
      ))}
    </span>
  );
}
