import { useHost } from '@efie/contract';
import { CounterTile } from '@efie/shared-ui';
import { MessagesSquare } from 'lucide-react';
import { withStore } from '../../with-store';
import { firstUnreadBox } from './boxes';
import { useUnreadMessagesQuery } from './unread-messages';

function MessagesCounter() {
  const { link } = useHost();
  const { data: unread, ...query } = useUnreadMessagesQuery(undefined);
  return (
    <CounterTile
      label="New Messages"
      icon={MessagesSquare}
      to={link('account.dashboard@1', { tab: 'messages', box: unread && firstUnreadBox(unread) })}
      count={unread && unread.sent + unread.received + unread.announcements}
      query={query}
    />
  );
}

export default withStore(MessagesCounter);
