import { useHost } from '@efie/contract';
import {
  Badge,
  formatDate,
  formatDateTime,
  formatPhone,
  RecordAction,
  RecordCard,
  RecordList,
  TabHeading,
  useListAddress,
  type BadgeTone,
} from '@efie/shared-ui';
import { KeyRound } from 'lucide-react';
import { Link } from 'react-router-dom';
import { listingPath } from '../../../shared/paths';
import { withStore } from '../../../with-store';
import {
  useMoveReservationMutation,
  useReservationPageQuery,
  type Reservation,
} from './reservations-api';

const empty = {
  icon: KeyRound,
  title: 'No reservations yet',
  text: 'Press “Ask to reserve” on a listing, and its lister can hold it for seven days.',
};

const open: Partial<Record<Reservation['status'], { tone: BadgeTone; until: string }>> = {
  Pending: { tone: 'warning', until: 'Lapses unless it is answered by' },
  Accepted: { tone: 'success', until: 'Reserved until' },
};

function ReservationCard({ reservation }: { reservation: Reservation }) {
  const { id, listingId, title, status, isOwnRequest, name, phone, note } = reservation;
  const { toast } = useHost();
  const [move] = useMoveReservationMutation();
  const standing = open[status];
  const action = (new_status: string) => ({
    about: isOwnRequest ? title : `${name}, ${title}`,
    act: () => move({ reservation_id: id, new_status }),
    done: `${new_status}.`,
    toast,
  });

  return (
    <RecordCard
      title={<Link to={listingPath(listingId)}>{title}</Link>}
      facts={[isOwnRequest ? 'Your request' : `From ${name}`, formatDate(reservation.createdAt)]}
      badges={<Badge tone={standing?.tone ?? 'neutral'}>{status}</Badge>}
      actions={
        status === 'Pending' && !isOwnRequest ? (
          <>
            <RecordAction label="Accept" {...action('Accepted')} />
            <RecordAction label="Decline" {...action('Declined')} />
          </>
        ) : (
          standing && (
            <RecordAction
              label="End reservation"
              danger
              question="End this reservation?"
              {...action('Cancelled')}
            >
              The other side is told, and the property is not held.
            </RecordAction>
          )
        )
      }
    >
      {standing && (
        <p>
          {standing.until} {formatDateTime(reservation.lapsesAt)}.
        </p>
      )}
      {note && <p>“{note}”</p>}
      {!isOwnRequest && <a href={`tel:${phone}`}>Call {formatPhone(phone)}</a>}
    </RecordCard>
  );
}

function ReservationsTab() {
  const address = useListAddress();
  const result = useReservationPageQuery({ page: address.query.page });
  return (
    <>
      <TabHeading
        title="Reservations"
        lead="Requests that you have made, and those for your listings."
      />
      <RecordList address={address} result={result} noun="reservation" empty={empty}>
        {(reservation) => <ReservationCard key={reservation.id} reservation={reservation} />}
      </RecordList>
    </>
  );
}

export default withStore(ReservationsTab);
