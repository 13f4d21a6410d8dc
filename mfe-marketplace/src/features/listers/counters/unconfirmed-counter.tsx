import { ListChecks } from 'lucide-react';
import { withStore } from '../../../with-store';
import { ListerCounter } from './lister-counter';

export default withStore(() => (
  <ListerCounter
    figure="unconfirmed"
    label="Listings to Confirm"
    icon={ListChecks}
    address={{ tab: 'properties', show: 'unconfirmed' }}
  />
));
