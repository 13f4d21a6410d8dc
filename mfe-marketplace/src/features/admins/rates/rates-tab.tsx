import { RecordList, TabHeading, useListAddress } from '@efie/shared-ui';
import { withStore } from '../../../with-store';
import { RateCard } from './rate-card';
import { useAdminRatesQuery } from './rates-api';

const currencies = [
  ['USD', 'US dollar'],
  ['GBP', 'Pound sterling'],
  ['EUR', 'Euro'],
] as const;

function RatesTab() {
  const { data: rates, isError, refetch } = useAdminRatesQuery(undefined);
  const items = currencies.map(([code, name]) => ({
    code,
    name,
    rate: rates?.find(({ currency }) => currency === code),
  }));
  const currentData = rates && { items, total: items.length, page: 1, pageCount: 1 };

  return (
    <>
      <TabHeading
        title="Exchange Rates"
        lead="A listing shows its price in each currency that has a rate, with the rate and its date."
      />
      <RecordList address={useListAddress()} result={{ currentData, isError, refetch }}>
        {(currency) => <RateCard key={currency.code} {...currency} />}
      </RecordList>
    </>
  );
}

export default withStore(RatesTab);
