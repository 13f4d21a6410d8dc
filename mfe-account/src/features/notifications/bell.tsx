import { withStore } from '../../with-store';
import { BellLink } from './bell-link';
import { useUnreadNotificationsQuery } from './notification-api';

function Bell() {
  return <BellLink unread={useUnreadNotificationsQuery(undefined).data ?? 0} />;
}

export default withStore(Bell);
