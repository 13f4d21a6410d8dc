import { Building2 } from 'lucide-react';
import { withStore } from '../../../with-store';
import { ListerCounter } from './lister-counter';

function ListingsCounter() {
  return (
    <ListerCounter
      figure="listings"
      label="My Properties"
      icon={Building2}
      address={{ tab: 'properties' }}
    />
  );
}

export default withStore(ListingsCounter);
