import { TabHeading } from '@efie/shared-ui';
import { InboxView } from '../../shared/inbox/inbox-view';
import { useInboxAddress } from '../../shared/inbox/use-inbox-address';
import { withStore } from '../../with-store';
import { BoxMenu } from './box-menu';
import { ConversationList } from './conversation-list';
import { OpenConversation } from './conversation/open-conversation';

const boxes = [
  { box: 'support', label: 'All messages' },
  { box: 'waiting', label: 'Needs a reply' },
];

function SupportInbox() {
  const onlyWaiting = useInboxAddress().box === 'waiting';
  return (
    <>
      <TabHeading
        title="Support Inbox"
        lead="Every admin sees these. Replies are signed Support."
      />
      <BoxMenu boxes={boxes} current={onlyWaiting ? 'waiting' : 'support'} />
      <ConversationList
        filter={{ box: 'support', only_awaiting_reply: onlyWaiting }}
        emptyText={
          onlyWaiting
            ? 'Everyone has had an answer.'
            : 'Messages from the contact page and from members arrive here.'
        }
      />
    </>
  );
}

function SupportTab() {
  const { conversation } = useInboxAddress();
  return (
    <InboxView>
      {conversation ? <OpenConversation key={conversation} id={conversation} /> : <SupportInbox />}
    </InboxView>
  );
}

export default withStore(SupportTab);
