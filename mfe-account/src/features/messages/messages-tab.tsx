import { useAuth, type Role } from '@efie/contract';
import { TabHeading } from '@efie/shared-ui';
import { InboxView } from '../../shared/inbox/inbox-view';
import { useInboxAddress } from '../../shared/inbox/use-inbox-address';
import { withStore } from '../../with-store';
import { AnnouncementList } from './announcements/announcement-list';
import { BoxMenu } from './box-menu';
import { boxesFor, boxLabels } from './boxes';
import { OpenConversation } from './conversation/open-conversation';
import { OwnConversations } from './own-conversations';
import { useUnreadMessagesQuery } from './unread-messages';
import { MessageAdminButton } from './writing/message-admin-button';

function Boxes({ role }: { role: Role }) {
  const { box: asked } = useInboxAddress();
  const { data: unread } = useUnreadMessagesQuery(undefined);
  const boxes = boxesFor(role, asked, unread);
  const current = boxes.find((box) => box === asked) ?? boxes[0] ?? 'sent';
  return (
    <>
      <TabHeading title="Messages" action={role !== 'admin' && <MessageAdminButton />} />
      <BoxMenu
        boxes={boxes.map((box) => ({ box, label: boxLabels[box], unread: unread?.[box] }))}
        current={current}
      />
      {current === 'announcements' ? (
        <AnnouncementList emptyText="News from the site's team appears here." />
      ) : (
        <OwnConversations box={current} />
      )}
    </>
  );
}

function MessagesTab() {
  const { user } = useAuth();
  const { conversation } = useInboxAddress();
  return (
    <InboxView>
      {conversation ? (
        <OpenConversation key={conversation} id={conversation} />
      ) : (
        <Boxes role={user?.role ?? 'user'} />
      )}
    </InboxView>
  );
}

export default withStore(MessagesTab);
