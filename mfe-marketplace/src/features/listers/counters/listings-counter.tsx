import { Building2 } from 'lucide-react';
import { withStore } from '../../../with-store';
import { ListerCounter } from './lister-counter';

export default withStore(() => (
  <ListerCounter
    figure="listings"
    label="My Properties"
    icon={Building2}
    address={{ tab: 'properties' }}
  />
));
