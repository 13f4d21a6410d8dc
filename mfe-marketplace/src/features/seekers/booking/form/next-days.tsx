import { Button, formatDate } from '@efie/shared-ui';
import { longDate } from '../booking-time';
import styles from './booking-form.module.css';

const daysShown = 6;

interface NextDaysProps {
  /** The days with a free hour, in order. */
  days: string[];
  chosen: string;
  onChoose: (date: string) => void;
}

/** A shortcut to the date field: the first free days, or those around a later date. */
export function NextDays({ days, chosen, onChoose }: NextDaysProps) {
  const position = Math.max(
    days.findIndex((day) => day >= chosen),
    0,
  );
  const first = position - (position % daysShown);

  return (
    <div role="group" aria-label="Days with free times" className={styles.days}>
      {days.slice(first, first + daysShown).map((day) => {
        const [weekday, date] = formatDate(day, { weekday: 'short', month: 'short' }).split(', ');
        return (
          <Button
            key={day}
            variant={day === chosen ? 'primary' : 'secondary'}
            aria-pressed={day === chosen}
            title={longDate(day)}
            className={styles.day}
            onClick={() => onChoose(day)}
          >
            <span className={styles.weekday}>{weekday}</span> {date?.replace(/ \d+$/, '')}
          </Button>
        );
      })}
    </div>
  );
}
