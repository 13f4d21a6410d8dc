import { useHost } from '@efie/contract';
import {
  Alert,
  Badge,
  Button,
  ButtonLink,
  Container,
  EmptyState,
  PageHeader,
  Pending,
  RecordAction,
  RecordCard,
  Records,
  refusalMessage,
  ui,
} from '@efie/shared-ui';
import { Check, Link2Off } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { useTabPath } from '../../../shared/use-tab-path';
import { withStore } from '../../../with-store';
import { actions } from '../own-listings/changes/actions';
import {
  useAnswerAvailabilityMutation,
  useAvailabilityQuestionQuery,
  type AvailabilityQuestion,
} from './availability-api';

function Answers({ token, total, listings }: AvailabilityQuestion & { token: string }) {
  const { toast } = useHost();
  const [confirm, { isLoading, isSuccess, error }] = useAnswerAvailabilityMutation();
  const [answer] = useAnswerAvailabilityMutation();
  const isOpen = ({ status }: (typeof listings)[number]) => actions.confirm.from.includes(status);

  return (
    <>
      {error && <Alert tone="error">{refusalMessage(error, 'Please try again.')}</Alert>}
      {isSuccess && <Alert tone="success">Thank you. Confirmed as still available.</Alert>}
      {!isSuccess && (total > listings.length || listings.some(isOpen)) && (
        <Button
          icon={Check}
          busy={isLoading}
          onClick={() => void confirm({ token, is_available: true })}
        >
          {total === 1 ? 'Yes, still available' : 'Yes, all that are on the market'}
        </Button>
      )}
      <Records>
        {listings.map((listing) => (
          <RecordCard
            key={listing.id}
            title={listing.title}
            facts={[listing.reference && `Ref. ${listing.reference}`]}
            badges={<Badge tone={isOpen(listing) ? 'success' : 'info'}>{listing.status}</Badge>}
            actions={
              isOpen(listing) && (
                <RecordAction
                  label="No, it is taken"
                  about={listing.title}
                  act={() => answer({ token, is_available: false, listing_id: listing.id })}
                  done="Taken off the market. Log in to put it back."
                  toast={toast}
                />
              )
            }
          />
        ))}
      </Records>
      {total > listings.length && <p>And {total - listings.length} more.</p>}
    </>
  );
}

/** Opening it changes nothing, because mail scanners and link previews open every link. */
function AvailabilityPage() {
  const token = /^\w+/.exec(useSearchParams()[0].get('token') ?? '')?.[0] ?? '';
  const { currentData: question, ...query } = useAvailabilityQuestionQuery({ token });
  const tab = useTabPath('properties');

  return (
    <Container size="prose" className={ui.page}>
      <PageHeader
        title="Is it still available?"
        lead="Seekers trust a listing that is kept up to date."
      />
      <div className={ui.stack4}>
        {!question && <Pending query={query} height="12rem" headingLevel={2} />}
        {question?.total === 0 && (
          <EmptyState
            icon={Link2Off}
            title="This link is not valid"
            text="A link lasts 30 days. You can still answer under My Properties."
          />
        )}
        {question && question.total > 0 && (
          <>
            <h2>{question.total === 1 ? 'Your listing' : `Your ${question.total} listings`}</h2>
            <Answers token={token} {...question} />
          </>
        )}
        {tab && (
          <ButtonLink to={tab} variant="ghost">
            Go to My Properties
          </ButtonLink>
        )}
      </div>
    </Container>
  );
}

export default withStore(AvailabilityPage);
