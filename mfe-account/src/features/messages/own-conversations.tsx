import { useHost } from '@efie/contract';
import { Alert, ButtonLink } from '@efie/shared-ui';
import { Link } from 'react-router-dom';
import { useInboxAddress } from '../../shared/inbox/use-inbox-address';
import { ConversationList } from './conversation-list';
import styles from './own-conversations.module.css';

const emptyTexts = {
  sent: 'Ask about a property, and the conversation carries on here.',
  received: 'When someone asks about one of your listings, you answer them here.',
};

export function OwnConversations({ box }: { box: 'sent' | 'received' }) {
  const { listing, changed } = useInboxAddress();
  const search = useHost().link('marketplace.search@1', {});
  return (
    <>
      {listing && (
        <Alert className={styles.filter}>
          <p>
            Showing messages about one listing.{' '}
            <Link to={changed({ listing: undefined, page: undefined })}>Show all</Link>
          </p>
        </Alert>
      )}
      <ConversationList
        filter={{ box, listing_id: listing }}
        emptyText={emptyTexts[box]}
        emptyAction={
          box === 'sent' && search && <ButtonLink to={search}>Browse Properties</ButtonLink>
        }
      />
    </>
  );
}
