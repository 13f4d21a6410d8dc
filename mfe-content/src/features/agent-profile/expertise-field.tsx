import { Alert, Checkbox } from '@efie/shared-ui';
import styles from './profile.module.css';

/** One list for everyone, so that the directory's filter stays short. */
const offered = [
  'Apartments',
  'Commercial',
  'Diaspora buyers',
  'Family homes',
  'First-time buyers',
  'Land',
  'Luxury homes',
  'Relocation',
  'Rentals',
  'Student housing',
  'Title searches',
  'Warehouses',
];

interface ExpertiseFieldProps {
  chosen: string[];
  error?: string;
  onChange: (chosen: string[]) => void;
}

export function ExpertiseField({ chosen, error, onChange }: ExpertiseFieldProps) {
  return (
    <fieldset className={styles.expertise}>
      <legend>Expertise</legend>
      <p>The first three that you tick show in the directory.</p>
      {[...new Set([...offered, ...chosen])].map((tag) => (
        <Checkbox
          key={tag}
          label={tag}
          checked={chosen.includes(tag)}
          onChange={({ target }) =>
            onChange(target.checked ? [...chosen, tag] : chosen.filter((other) => other !== tag))
          }
        />
      ))}
      {error && (
        <Alert tone="error" className={styles.wide}>
          {error}
        </Alert>
      )}
    </fieldset>
  );
}
