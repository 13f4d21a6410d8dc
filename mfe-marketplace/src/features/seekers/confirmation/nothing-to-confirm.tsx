import { ButtonLink, Container, EmptyState } from '@efie/shared-ui';
import { Inbox } from 'lucide-react';
import { contactPath, searchPath } from '../../../shared/paths';
import styles from './confirmation.module.css';

export function NothingToConfirm() {
  return (
    <Container className={styles.page}>
      <EmptyState
        icon={Inbox}
        title="Nothing to confirm yet"
        headingLevel={1}
        text="When you send a message or book an appointment, its confirmation shows here."
        action={
          <>
            <ButtonLink to={searchPath()}>Browse properties</ButtonLink>
            <ButtonLink to={contactPath()} variant="secondary">
              Send a message
            </ButtonLink>
          </>
        }
      />
    </Container>
  );
}
