import { Skeleton } from '@efie/shared-ui';
import { useSearchParams } from 'react-router-dom';
import { lazyPart } from '../../../shared/lazy-part';
import { withStore } from '../../../with-store';
import { MessageConfirmation } from './message-confirmation';
import { NothingToConfirm } from './nothing-to-confirm';

const BookingConfirmation = lazyPart({
  load: () => import('../booking/booking-confirmation'),
  placeholder: <Skeleton height="20rem" />,
  failure: 'Your booking could not be shown',
});

function ConfirmationPage() {
  const [query] = useSearchParams();
  const bookingId = query.get('booking');

  if (bookingId) return <BookingConfirmation bookingId={bookingId} />;
  return query.get('sent') === 'message' ? <MessageConfirmation /> : <NothingToConfirm />;
}

export default withStore(ConfirmationPage);
