import { CalendarClock } from 'lucide-react';
import { withStore } from '../../../with-store';
import { ListerCounter } from './lister-counter';

export default withStore(() => (
  <ListerCounter
    figure="requests"
    label="Viewing Requests"
    icon={CalendarClock}
    address={{ tab: 'viewings', show: 'requests' }}
  />
));
