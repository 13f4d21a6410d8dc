import { pluralise } from '@efie/shared-ui';
import { CircleAlert, Star } from 'lucide-react';
import { useId } from 'react';
import styles from './rating-field.module.css';
import { ratings } from './review-rules';
import starStyles from './stars.module.css';

const meanings = ['', 'Bad', 'Poor', 'Fair', 'Good', 'Excellent'];

interface RatingFieldProps {
  value: number;
  error?: string;
  onChange: (rating: number) => void;
}

export function RatingField({ value, error, onChange }: RatingFieldProps) {
  const id = useId();
  return (
    <fieldset
      role="radiogroup"
      aria-invalid={Boolean(error)}
      aria-describedby={id}
      className={styles.field}
    >
      <legend>Your rating</legend>
      <div className={styles.choices}>
        {ratings.map((rating) => (
          <span key={rating} className={styles.choice}>
            <Star
              size={30}
              strokeWidth={1.5}
              aria-hidden
              className={rating <= value ? starStyles.lit : starStyles.unlit}
            />
            <input
              type="radio"
              name="rating"
              aria-label={pluralise(rating, 'star')}
              checked={rating === value}
              onChange={() => onChange(rating)}
            />
          </span>
        ))}
        <span className={styles.meaning}>{meanings[value]}</span>
      </div>
      <div id={id} aria-live="polite">
        {error && (
          <p className={styles.error}>
            <CircleAlert size={16} aria-hidden />
            {error}
          </p>
        )}
      </div>
    </fieldset>
  );
}
