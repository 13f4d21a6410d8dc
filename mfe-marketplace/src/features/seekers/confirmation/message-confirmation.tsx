import { usePageTitle } from '@efie/contract';
import { ButtonLink, Card, Container, EmptyState, FactList, KenteBand, ui } from '@efie/shared-ui';
import { MailCheck } from 'lucide-react';
import { useLocation } from 'react-router-dom';
import { titleOf } from '../../../shared/listing-wording';
import { listingPath, searchPath } from '../../../shared/paths';
import { recipientOf, replyPromise } from '../contact/contact-topic';
import { useContactTopic } from '../contact/use-contact-topic';
import styles from './confirmation.module.css';

export function MessageConfirmation() {
  const { topic, isListingMissing, isAgentMissing } = useContactTopic();
  const state = useLocation().state as { replyTo?: string } | null;
  usePageTitle('Message sent');

  // The message went whether or not its details can be loaded, so unknown ones are left out.
  const known = isListingMissing || isAgentMissing ? undefined : topic;
  const listing = known?.listing;
  const facts = [
    { label: 'Sent to', value: known && recipientOf(known) },
    { label: 'About', value: listing && titleOf(listing) },
    { label: 'Replies go to', value: state?.replyTo },
  ].filter(({ value }) => value);

  return (
    <Container size="narrow" className={styles.page}>
      <Card flush>
        <KenteBand />
        <div className={styles.body}>
          <EmptyState
            icon={MailCheck}
            title="Your message has been sent successfully!"
            headingLevel={1}
            text={replyPromise}
            className={styles.headline}
          />
          {facts.length > 0 && <FactList facts={facts} layout="rows" />}
          <div className={ui.stack3}>
            <ButtonLink to={searchPath()} block>
              Browse properties
            </ButtonLink>
            <ButtonLink to={listing ? listingPath(listing.id) : '/'} variant="secondary" block>
              {listing ? 'Back to the property' : 'Back to home'}
            </ButtonLink>
          </div>
        </div>
      </Card>
    </Container>
  );
}
