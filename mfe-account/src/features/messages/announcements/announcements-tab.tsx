import { TabHeading } from '@efie/shared-ui';
import { InboxView } from '../../../shared/inbox/inbox-view';
import { withStore } from '../../../with-store';
import { AnnouncementList } from './announcement-list';
import { PublishButton } from './publish-button';
import { WithdrawButton } from './withdraw-button';

function AnnouncementsTab() {
  return (
    <InboxView>
      <TabHeading title="Announcements" lead="News for every member." action={<PublishButton />} />
      <AnnouncementList
        emptyText="Publish an announcement, and it is listed here."
        actionFor={(announcement) => <WithdrawButton announcement={announcement} />}
      />
    </InboxView>
  );
}

export default withStore(AnnouncementsTab);
