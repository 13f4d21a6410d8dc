import {
  Alert,
  Button,
  ButtonLink,
  Card,
  Container,
  formatDate,
  formatPhone,
  PageHeader,
  Pending,
  refusalMessage,
  storableText,
  TextArea,
  TextField,
  ui,
} from '@efie/shared-ui';
import { useCheckedForm } from '@efie/shared-ui/form';
import { parsePhone } from '@efie/shared-ui/phone';
import { Link, useParams } from 'react-router-dom';
import { listingPath } from '../../../shared/paths';
import { useTabPath } from '../../../shared/use-tab-path';
import { withStore } from '../../../with-store';
import { useOwnPhone } from '../booking/form/get-own-phone';
import { isOnMarket } from '../listing/availability';
import { useListingToReserveQuery, useRequestReservationMutation } from './reservations-api';

const problemsOf = ({ phone }: { phone: string; note: string }) => ({
  ...(!parsePhone(phone) && { phone: 'Enter a phone number, like 024 412 3456.' }),
});

function RequestForm({ listingId }: { listingId: number }) {
  const [request, { isLoading, isSuccess, error }] = useRequestReservationMutation();
  const start = { phone: formatPhone(useOwnPhone() ?? ''), note: '' };
  const { field, handleSubmit } = useCheckedForm(start, problemsOf, {
    values: start,
    resetOptions: { keepDirtyValues: true },
  });
  const tab = useTabPath('reservations');
  const submit = handleSubmit(({ phone, note }) =>
    request({ listing_id: listingId, phone: parsePhone(phone) ?? '', note: storableText(note) }),
  );

  if (isSuccess) {
    const action = tab && (
      <ButtonLink to={tab} variant="secondary" size="small">
        Your reservations
      </ButtonLink>
    );
    return (
      <Alert tone="success" title="Request sent" action={action}>
        We will tell you when the lister answers.
      </Alert>
    );
  }
  return (
    <form noValidate className={ui.stack4} onSubmit={(event) => void submit(event)}>
      <TextField
        label="Your phone"
        type="tel"
        autoComplete="tel"
        hint="The lister sees it, with your name."
        {...field('phone')}
      />
      <TextArea label="Note" optional rows={3} hint="Up to 500 characters." {...field('note')} />
      {error && (
        <Alert tone="error">
          {refusalMessage(error, 'The request was not sent. Please try again.')}
        </Alert>
      )}
      <Button type="submit" busy={isLoading}>
        Send request
      </Button>
    </form>
  );
}

function ReservePage() {
  const { currentData, ...query } = useListingToReserveQuery({ listing_id: useParams().id ?? '' });
  const listing = currentData?.data && isOnMarket(currentData.data) ? currentData.data : undefined;

  return (
    <Container size="prose" className={ui.page}>
      <PageHeader
        title="Ask to reserve"
        lead="The lister has two days to answer. If they accept, the listing shows as reserved for seven days. It is free, and binds neither of you."
      />
      {!currentData && <Pending query={query} height="20rem" headingLevel={2} />}
      {currentData && !listing && <Alert>This property is no longer open to reservations.</Alert>}
      {listing && (
        <Card className={ui.stack4}>
          <h2>
            <Link to={listingPath(listing.id)}>{listing.title}</Link>
          </h2>
          {listing.reservedUntil ? (
            <Alert>It is reserved until {formatDate(listing.reservedUntil)}.</Alert>
          ) : (
            <RequestForm listingId={listing.id} />
          )}
        </Card>
      )}
    </Container>
  );
}

export default withStore(ReservePage);
