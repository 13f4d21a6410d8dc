import { Button, saveFile, Section } from '@efie/shared-ui';
import { Download, Printer } from 'lucide-react';
import type { Calculation } from '../../shared/loan/calculate';
import { ScheduleChart } from './schedule-chart';
import { scheduleCsv } from './schedule-csv';
import { ScheduleTable } from './schedule-table';
import styles from './schedule.module.css';

export function Schedule({ calculation }: { calculation: Calculation }) {
  const download = () =>
    saveFile('mortgage-schedule.csv', scheduleCsv(calculation.months), 'text/csv');

  return (
    <Section
      title="Amortisation schedule"
      lead="What each year’s payments go to, and what you still owe when the year ends."
      action={
        <div className={styles.actions}>
          <Button variant="secondary" icon={Download} onClick={download}>
            Download CSV
          </Button>
          <Button variant="secondary" icon={Printer} onClick={() => print()}>
            Print
          </Button>
        </div>
      }
    >
      <ScheduleChart calculation={calculation} />
      <ScheduleTable calculation={calculation} />
    </Section>
  );
}
