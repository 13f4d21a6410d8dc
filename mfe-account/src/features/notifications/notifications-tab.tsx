import { useHost } from '@efie/contract';
import { Button, ButtonLink, EmptyState, refusalMessage, TabHeading } from '@efie/shared-ui';
import { Bell, CheckCheck } from 'lucide-react';
import { InboxList } from '../../shared/inbox/inbox-list';
import { InboxView } from '../../shared/inbox/inbox-view';
import { useInboxAddress } from '../../shared/inbox/use-inbox-address';
import { withStore } from '../../with-store';
import {
  useMarkNotificationsMutation,
  useNotificationsQuery,
  useUnreadNotificationsQuery,
} from './notification-api';
import { NotificationRow } from './notification-row';

function NotificationsTab() {
  const { link, toast } = useHost();
  const query = useNotificationsQuery({ page: useInboxAddress().page });
  const { data: unread } = useUnreadNotificationsQuery(undefined);
  const [markNotifications, { isLoading }] = useMarkNotificationsMutation();
  const search = link('marketplace.search@1', {});

  async function mark(which: { id?: number }) {
    const { error } = await markNotifications(which);
    if (error) toast.error(refusalMessage(error, 'Failed to update notifications'));
  }

  const markAll = (
    <Button variant="secondary" icon={CheckCheck} busy={isLoading} onClick={() => void mark({})}>
      Mark all as read
    </Button>
  );

  return (
    <InboxView>
      <TabHeading title="Notifications" action={Boolean(unread) && markAll} />
      <InboxList
        label="Notifications"
        query={query}
        failure="Failed to load notifications"
        empty={
          <EmptyState
            icon={Bell}
            headingLevel={3}
            title="No notifications yet"
            text="News of your messages, viewings and saved properties appears here."
            action={search && <ButtonLink to={search}>Browse Properties</ButtonLink>}
          />
        }
      >
        {(notification) => (
          <NotificationRow
            key={notification.id}
            notification={notification}
            onRead={() => void mark({ id: notification.id })}
          />
        )}
      </InboxList>
    </InboxView>
  );
}

export default withStore(NotificationsTab);
