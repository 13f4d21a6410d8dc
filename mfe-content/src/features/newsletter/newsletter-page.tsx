import { queryObject } from '@efie/contract';
import { Container, EmptyState, ErrorState, PageHeader, Skeleton, ui } from '@efie/shared-ui';
import { MailX } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { withStore } from '../../with-store';
import { useNewsletterSubscriptionQuery } from './newsletter-api';
import { SubscriptionChoice } from './subscription-choice';

function Subscription({ token }: { token: string }) {
  const { currentData, isError, refetch } = useNewsletterSubscriptionQuery(
    { token },
    { skip: !token },
  );

  if (currentData) return <SubscriptionChoice token={token} {...currentData} />;
  if (!token || currentData === null) {
    return (
      <EmptyState
        icon={MailX}
        title="This link is not valid"
        text="Open the whole link in our latest email, or ask for a new one at the foot of this page."
      />
    );
  }
  if (isError) {
    return <ErrorState title="Your link could not be checked" onRetry={() => void refetch()} />;
  }
  return <Skeleton height="16rem" />;
}

/** Opening it changes nothing, because mail scanners open every link. */
function NewsletterPage() {
  const { token = '' } = queryObject(useSearchParams()[0]);
  return (
    <Container size="prose" className={ui.page}>
      <PageHeader title="Newsletter" />
      <Subscription key={token} token={token} />
    </Container>
  );
}

export default withStore(NewsletterPage);
