import { usePageTitle } from '@efie/contract';
import { Alert, ButtonLink, Container, ErrorState, PageHeader } from '@efie/shared-ui';
import { contactPath } from '../../../shared/paths';
import { withStore } from '../../../with-store';
import { ContactForm } from './contact-form';
import styles from './contact-page.module.css';
import { ContactSkeleton } from './contact-skeleton';
import { headingOf, idsOf, recipientOf, replyPromise } from './contact-topic';
import { OtherWays } from './other-ways';
import { TopicCard } from './topic-card';
import { useContactTopic } from './use-contact-topic';

function ContactPage() {
  const { topic, isFetching, refetch, isListingMissing, isAgentMissing } = useContactTopic();
  usePageTitle(topic && headingOf(topic));

  if (!topic && isFetching) return <ContactSkeleton />;
  if (!topic) {
    return (
      <ErrorState
        title="Failed to retrieve property agent"
        headingLevel={1}
        onRetry={refetch}
        action={<ButtonLink to={contactPath()}>Contact Support</ButtonLink>}
      />
    );
  }

  const isForSupport = !topic.listing && !topic.agent;
  return (
    <Container className={styles.page}>
      <PageHeader title={headingOf(topic)} lead={replyPromise} />
      {(isListingMissing || isAgentMissing) && (
        <Alert
          tone="warning"
          title={isListingMissing ? 'Property not found' : 'Agent not found'}
          className={styles.notice}
        >
          The link may be old or incomplete. This message goes to {recipientOf(topic)} instead.
        </Alert>
      )}
      <div className={styles.columns}>
        {!isForSupport && (
          <div className={styles.aside}>
            <TopicCard {...topic} />
          </div>
        )}
        <ContactForm key={contactPath(idsOf(topic))} topic={topic} />
        {isForSupport && <OtherWays />}
      </div>
    </Container>
  );
}

export default withStore(ContactPage);
