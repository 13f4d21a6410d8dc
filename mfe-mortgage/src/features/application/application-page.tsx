import { Container } from '@efie/shared-ui';
import { useSearchParams } from 'react-router-dom';
import { withStore } from '../../with-store';
import styles from './application.module.css';
import { NewApplication } from './new-application';
import { SubmittedApplication } from './submitted-application';

function ApplicationPage() {
  const [query] = useSearchParams();
  const id = query.get('id');
  return (
    <Container className={styles.page}>
      {id === null ? (
        <NewApplication key={query.toString()} />
      ) : (
        // No application has the id 0.
        <SubmittedApplication id={/^\d{1,15}$/.test(id) ? Number(id) : 0} />
      )}
    </Container>
  );
}

export default withStore(ApplicationPage);
