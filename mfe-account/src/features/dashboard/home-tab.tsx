import { Slot } from '@efie/contract';
import { TabHeading } from '@efie/shared-ui';
import styles from './home-tab.module.css';
import { QuickActions } from './quick-actions';

export default function HomeTab() {
  return (
    <>
      <TabHeading title="At a glance" />
      <div className={styles.counters}>
        <Slot name="dashboard.counter@1" props={{}} />
      </div>
      <QuickActions />
    </>
  );
}
