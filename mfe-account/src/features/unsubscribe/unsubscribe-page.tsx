import { queryObject, useHost } from '@efie/contract';
import { Button, ButtonLink, Skeleton } from '@efie/shared-ui';
import { useSearchParams } from 'react-router-dom';
import { AuthLayout } from '../../shared/auth-layout';
import { withStore } from '../../with-store';
import { subscriptionApi } from './mail-subscription';
import { SubscriptionChoice } from './subscription-choice';

/** Opening it changes nothing, because mail scanners open every link. */
function UnsubscribePage() {
  const { config } = useHost();
  const { token = '' } = queryObject(useSearchParams()[0]);
  const { currentData, isError, refetch } = subscriptionApi.useMailSubscriptionQuery(
    { token },
    {
      skip: !token,
    },
  );

  if (currentData) return <SubscriptionChoice key={token} token={token} {...currentData} />;
  if (!token || currentData === null) {
    return (
      <AuthLayout
        title="This link is not valid"
        lead="Open the whole link at the foot of the email. If that does not work, write to us and we will stop the emails."
      >
        <ButtonLink href={`mailto:${config.email}`} variant="secondary" block>
          Email us
        </ButtonLink>
      </AuthLayout>
    );
  }
  if (isError) {
    return (
      <AuthLayout
        title="Your link could not be checked"
        lead="Check your connection and try again."
      >
        <Button block onClick={() => void refetch()}>
          Try again
        </Button>
      </AuthLayout>
    );
  }
  return (
    <AuthLayout title="Checking your link" lead="This takes only a moment.">
      <Skeleton height="3rem" />
    </AuthLayout>
  );
}

export default withStore(UnsubscribePage);
