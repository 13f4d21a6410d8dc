import { ButtonLink, RecordList, TabHeading, useListAddress } from '@efie/shared-ui';
import { Calculator, Plus } from 'lucide-react';
import { withStore } from '../../with-store';
import { CalculationCard } from './calculation-card';
import { useSavedCalculationPageQuery } from './saved-calculations';

const empty = {
  icon: Calculator,
  title: 'No saved calculations found.',
  text: 'Start by creating new calculations!',
};

function CalculationsTab() {
  const address = useListAddress();
  const result = useSavedCalculationPageQuery({ page: address.query.page });
  return (
    <>
      <TabHeading
        title="Saved Mortgage Calculations"
        action={
          <ButtonLink to="/mortgage" icon={Plus}>
            New calculation
          </ButtonLink>
        }
      />
      <RecordList address={address} result={result} noun="calculation" empty={empty}>
        {(saved) => <CalculationCard key={saved.id} saved={saved} />}
      </RecordList>
    </>
  );
}

export default withStore(CalculationsTab);
