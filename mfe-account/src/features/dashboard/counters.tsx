import { Slot, useSlot } from '@efie/contract';
import { TabHeading } from '@efie/shared-ui';
import styles from './counters.module.css';

export function Counters() {
  if (useSlot('dashboard.counter@1').length === 0) return null;
  return (
    <div>
      <TabHeading title="At a glance" />
      <div className={styles.counters}>
        <Slot name="dashboard.counter@1" props={{}} />
      </div>
    </div>
  );
}
