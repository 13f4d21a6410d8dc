import { TabHeading } from '@efie/shared-ui';
import { listWording } from './list-wording';
import type { ListName } from './lists';
import { Shortlist } from './shortlist';
import styles from './shortlist.module.css';

export function ShortlistTab({ list }: { list: ListName }) {
  const { title, lead } = listWording[list];
  return (
    <div className={styles.tab}>
      <TabHeading title={title} lead={lead} />
      <Shortlist list={list} headingLevel={3} />
    </div>
  );
}
