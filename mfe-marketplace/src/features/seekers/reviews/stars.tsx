import { Star, StarHalf } from 'lucide-react';
import { ratings } from './review-rules';
import styles from './stars.module.css';

export function Stars({ rating, size }: { rating: number; size: number }) {
  const shown = Math.round(rating * 2) / 2;
  return (
    <span role="img" aria-label={`${rating} out of 5 stars`} className={styles.stars}>
      {ratings.map((step) => (
        <Star
          key={step}
          size={size}
          aria-hidden
          className={step <= shown ? styles.lit : styles.unlit}
        >
          {step - 0.5 === shown && <StarHalf key="half" className={styles.lit} />}
        </Star>
      ))}
    </span>
  );
}
