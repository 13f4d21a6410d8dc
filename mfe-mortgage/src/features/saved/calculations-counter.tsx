import { CounterTile } from '@efie/shared-ui';
import { Calculator } from 'lucide-react';
import { withStore } from '../../with-store';
import { useSavedCalculationPageQuery } from './saved-calculations';
import { useTabLink } from './use-tab-link';

function CalculationsCounter() {
  const { data, ...query } = useSavedCalculationPageQuery({ page: 1 });
  return (
    <CounterTile
      label="Saved Calculations"
      icon={Calculator}
      to={useTabLink()}
      count={data?.total}
      query={query}
    />
  );
}

export default withStore(CalculationsCounter);
