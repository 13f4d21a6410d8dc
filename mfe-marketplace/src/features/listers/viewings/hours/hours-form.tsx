import { useHost } from '@efie/contract';
import { Alert, Button, Checkbox, refusalMessage, SelectField } from '@efie/shared-ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm, useWatch } from 'react-hook-form';
import { useSaveViewingHoursMutation } from './hours-api';
import styles from './hours-form.module.css';
import { dayNames, timeOptions, toRows, toWeek, weekSchema, type DayHours } from './week';

const starts = timeOptions.slice(0, -2);
const ends = timeOptions.slice(2);

export function HoursForm({ hours, onDone }: { hours: DayHours[]; onDone: () => void }) {
  const { toast } = useHost();
  const [save, { error }] = useSaveViewingHoursMutation();
  const { register, control, handleSubmit, formState } = useForm({
    resolver: zodResolver(weekSchema),
    defaultValues: toWeek(hours),
  });
  const days = useWatch({ control, name: 'days' });

  const submit = handleSubmit(async (week) => {
    if ((await save(toRows(week))).error) return;
    toast.success('Viewing hours saved');
    onDone();
  });

  return (
    <form noValidate className={styles.form} onSubmit={(event) => void submit(event)}>
      <p className={styles.muted}>
        People book one hour within these, in Ghana time, for any of your listings. Bookings that
        are already made stay as they are.
      </p>
      {dayNames.map((name, index) => (
        <div key={name} className={styles.day}>
          <Checkbox label={name} className={styles.name} {...register(`days.${index}.isOpen`)} />
          {days[index]?.isOpen ? (
            <div className={styles.times}>
              <SelectField
                label={`${name} from`}
                hideLabel
                options={starts}
                {...register(`days.${index}.from`, { deps: `days.${index}.until` })}
              />
              <span aria-hidden className={styles.muted}>
                to
              </span>
              <SelectField
                label={`${name} until`}
                hideLabel
                options={ends}
                error={formState.errors.days?.[index]?.until?.message}
                {...register(`days.${index}.until`)}
              />
            </div>
          ) : (
            <span className={styles.muted}>Closed</span>
          )}
        </div>
      ))}
      {days.every(({ isOpen }) => !isOpen) && (
        <Alert tone="warning">With every day closed, nobody can book a viewing.</Alert>
      )}
      {error && (
        <Alert tone="error" title="Failed to save viewing hours">
          {refusalMessage(error, 'Please try again.')}
        </Alert>
      )}
      <Button type="submit" busy={formState.isSubmitting}>
        Save hours
      </Button>
    </form>
  );
}
