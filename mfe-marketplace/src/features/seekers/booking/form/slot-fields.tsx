import { ChoiceGroup, formatTime, TextField } from '@efie/shared-ui';
import { useController } from 'react-hook-form';
import { longDate, momentInGhana, ownTime } from '../booking-time';
import type { Slots } from '../types';
import styles from './booking-form.module.css';
import type { SlotChoice } from './booking-schema';
import { NextDays } from './next-days';

function timeHint(date: string, isFree: boolean) {
  if (!date) return 'Choose a date to see its free times.';
  return isFree ? longDate(date) : 'Nothing is free on this date. Choose one of the days above.';
}

export function SlotFields({ slots }: { slots: Slots }) {
  const date = useController<SlotChoice, 'date'>({ name: 'date' });
  const time = useController<SlotChoice, 'time'>({ name: 'time' });
  const days = Object.keys(slots).sort();
  const chosen = date.field.value;

  const times = (slots[chosen] ?? []).map((value) => {
    const moment = momentInGhana(chosen, value);
    const own = ownTime(moment);
    const description = own && <span className={styles.ownTime}>{own}</span>;
    return { value, label: formatTime(moment), description };
  });

  function chooseDate(day: string) {
    date.field.onChange(day);
    if (!slots[day]?.includes(time.field.value)) time.field.onChange('');
  }

  return (
    <>
      <TextField
        label="Date"
        type="date"
        required
        min={days[0]}
        max={days.at(-1)}
        error={date.fieldState.error?.message}
        {...date.field}
        onChange={(event) => chooseDate(event.target.value)}
      />
      <NextDays days={days} chosen={chosen} onChoose={chooseDate} />
      <ChoiceGroup
        label="Time (Ghana time)"
        variant="cards"
        options={times}
        hint={timeHint(chosen, times.length > 0)}
        error={time.fieldState.error?.message}
        className={styles.times}
        {...time.field}
        // Every radio is given this, and an error should bring the focus to the first.
        ref={(radio) => {
          if (radio && radio.value === times[0]?.value) time.field.ref(radio);
        }}
      />
    </>
  );
}
