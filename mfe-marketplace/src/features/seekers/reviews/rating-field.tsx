import { pluralise } from '@efie/shared-ui';
import { CircleAlert, Star } from 'lucide-react';
import { useId, type ComponentProps } from 'react';
import styles from './rating-field.module.css';
import { ratings } from './review-rules';
import starStyles from './stars.module.css';

const meanings = ['', 'Bad', 'Poor', 'Fair', 'Good', 'Excellent'];

interface RatingFieldProps extends ComponentProps<'input'> {
  value: number;
  error?: string;
}

export function RatingField({ value, error, ...control }: RatingFieldProps) {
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
              aria-label={pluralise(rating, 'star')}
              value={rating}
              {...control}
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
