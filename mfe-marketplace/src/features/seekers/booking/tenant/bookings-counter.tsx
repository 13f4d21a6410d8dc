import { CounterTile } from '@efie/shared-ui';
import { CalendarCheck } from 'lucide-react';
import { useTabPath } from '../../../../shared/use-tab-path';
import { withStore } from '../../../../with-store';
import { useTenantBookingsQuery } from './get-tenant-bookings';

function BookingsCounter() {
  const { data, ...query } = useTenantBookingsQuery({ page: 1 });
  return (
    <CounterTile
      label="Active Bookings"
      icon={CalendarCheck}
      to={useTabPath('bookings')}
      count={data?.active}
      query={query}
    />
  );
}

export default withStore(BookingsCounter);
