import { mayEnter, useAuth, useHost } from '@efie/contract';
import { ButtonLink, Container, EmptyState } from '@efie/shared-ui';
import { HousePlus } from 'lucide-react';
import { withStore } from '../../../with-store';
import { EditorPending } from './editor-states';
import styles from './editor.module.css';
import { useEditorChoicesQuery } from './choices-api';
import { NewListing } from './new-listing';

function NotALister() {
  const { config, link } = useHost();
  const profile = !config.listsByInvitation && link('account.dashboard@1', { tab: 'profile' });
  return (
    <Container className={styles.absent}>
      <EmptyState
        icon={HousePlus}
        headingLevel={1}
        title="List your property"
        text={
          config.listsByInvitation
            ? 'Listing on this site is by invitation.'
            : 'Your account is set up for looking. Switch it to listing in your profile, and come back. You keep all that you have saved.'
        }
        action={profile && <ButtonLink to={profile}>Open my profile</ButtonLink>}
      />
    </Container>
  );
}

function AddListingPage() {
  const isLister = mayEnter(useAuth(), 'landlord');
  const { data, isError, refetch } = useEditorChoicesQuery(undefined, { skip: !isLister });

  if (!isLister) return <NotALister />;
  if (!data) return <EditorPending hasFailed={isError} onRetry={() => void refetch()} />;
  return <NewListing choices={data} />;
}

export default withStore(AddListingPage);
