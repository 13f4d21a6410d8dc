import { pageArguments, usePageTitle } from '@efie/contract';
import { Container, ErrorState, PageHeader, Skeleton } from '@efie/shared-ui';
import { useSearchParams } from 'react-router-dom';
import { withStore } from '../../../with-store';
import styles from './booking-layout.module.css';
import { BookingOffer } from './form/booking-offer';
import { NotBookable } from './form/not-bookable';
import { useAppointmentPageQuery } from './get-appointment-page';
import { AppointmentStart } from './start/appointment-start';

const sources = { property: 'query.property', agent: 'query.agent' } as const;
const slotsFreshSeconds = 30;

function Appointment({ subject }: { subject: ReturnType<typeof pageArguments> }) {
  const query = useAppointmentPageQuery(subject, { refetchOnMountOrArgChange: slotsFreshSeconds });
  const { currentData: page, isFetching, refetch } = query;
  const isViewing = subject.property !== '';
  const title = isViewing ? 'Property Viewing Booking' : 'Schedule Consultation';
  usePageTitle(title);

  function content() {
    const offer = page?.data;
    if (offer?.slots) return <BookingOffer offer={offer} slots={offer.slots} />;
    if (page) return <NotBookable isViewing={isViewing} exists={Boolean(offer)} />;
    if (isFetching) return <Skeleton height="32rem" />;
    return <ErrorState title="The free times could not be loaded" onRetry={refetch} />;
  }

  return (
    <>
      <PageHeader title={title} lead="Choose a free hour, in person or by video." />
      {content()}
    </>
  );
}

function AppointmentPage() {
  const subject = pageArguments(sources, {}, useSearchParams()[0]);
  return (
    <Container className={styles.page}>
      {subject.property || subject.agent ? (
        <Appointment key={JSON.stringify(subject)} subject={subject} />
      ) : (
        <AppointmentStart />
      )}
    </Container>
  );
}

export default withStore(AppointmentPage);
