import { TabHeading } from '@efie/shared-ui';
import { listWording } from '../shortlist/list-wording';
import type { ListName } from '../shortlist/lists';
import { Shortlist } from './shortlist';

export function ShortlistTab({ list }: { list: ListName }) {
  const { title, lead } = listWording[list];
  return (
    <div>
      <TabHeading title={title} lead={lead} />
      <Shortlist list={list} headingLevel={3} />
    </div>
  );
}
