import { Skeleton } from '@efie/shared-ui';
import { useSearchParams } from 'react-router-dom';
import { lazyPart } from '../../shared/lazy-part';
import { withStore } from '../../with-store';

const BookingConfirmation = lazyPart({
  load: () => import('../booking/booking-confirmation'),
  placeholder: <Skeleton height="20rem" />,
  failure: 'Your booking could not be shown',
});

function ConfirmationPage() {
  const bookingId = useSearchParams()[0].get('booking');
  return bookingId ? <BookingConfirmation bookingId={bookingId} /> : <h1>Confirmation</h1>;
}

export default withStore(ConfirmationPage);
