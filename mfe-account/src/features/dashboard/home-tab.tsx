import { RecentMessages } from '../messages/recent-messages';
import { Counters } from './counters';
import { QuickActions } from './quick-actions';

export default function HomeTab() {
  return (
    <>
      <Counters />
      <QuickActions />
      <RecentMessages />
    </>
  );
}
