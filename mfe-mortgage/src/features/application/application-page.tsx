import { Container, useQueryDraft } from '@efie/shared-ui';
import { useLocation } from 'react-router-dom';
import { usePersonalFigures } from '../../shared/personal-figures';
import { withStore } from '../../with-store';
import styles from './application.module.css';
import { NewApplication } from './new-application';
import { SubmittedApplication } from './submitted-application';

function ApplicationPage() {
  const [query, changeQuery] = useQueryDraft();
  const { income, debts } = usePersonalFigures(query, changeQuery).texts;
  const { search } = useLocation();
  const id = query.get('id');
  return (
    <Container className={styles.page}>
      {id === null ? (
        <NewApplication key={search} earnings={{ income, debts }} />
      ) : (
        // No application has the id 0.
        <SubmittedApplication id={/^\d{1,15}$/.test(id) ? Number(id) : 0} />
      )}
    </Container>
  );
}

export default withStore(ApplicationPage);
