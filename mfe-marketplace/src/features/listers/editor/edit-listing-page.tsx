import { ButtonLink, Container, EmptyState } from '@efie/shared-ui';
import { skipToken } from '@reduxjs/toolkit/query/react';
import { SearchX } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { addListingPath } from '../../../shared/paths';
import { withStore } from '../../../with-store';
import { EditorPending } from './editor-states';
import styles from './editor.module.css';
import { useEditorChoicesQuery } from './choices-api';
import { ListingEditor } from './listing-editor';
import { useEditableListingQuery } from './saving/editor-api';

function EditListingPage() {
  const { id = '' } = useParams();
  const isId = /^[1-9]\d{0,14}$/.test(id);
  const listing = useEditableListingQuery(isId ? { listing_id: Number(id) } : skipToken);
  const choices = useEditorChoicesQuery(undefined);

  if (!isId || listing.currentData === null) {
    return (
      <Container className={styles.absent}>
        <EmptyState
          icon={SearchX}
          headingLevel={1}
          title="You cannot edit this listing"
          text="It has been deleted, or it belongs to another account."
          action={<ButtonLink to={addListingPath}>List a property</ButtonLink>}
        />
      </Container>
    );
  }
  if (listing.currentData && choices.data) {
    return <ListingEditor key={id} opened={listing.currentData} choices={choices.data} />;
  }
  const failed = [listing, choices].filter(({ isError }) => isError);
  return (
    <EditorPending
      hasFailed={failed.length > 0}
      onRetry={() => failed.forEach(({ refetch }) => void refetch())}
    />
  );
}

export default withStore(EditListingPage);
