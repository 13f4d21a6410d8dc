import { Container, formatDate, PageHeader, ui } from '@efie/shared-ui';
import { Prose } from '../../shared/markdown/prose';
import { readDocument } from '../../shared/markdown/read-document';
import styles from '../../shared/page.module.css';

export function LegalDocument({ file, source }: { file: string; source: string }) {
  const { title, summary, date, body } = readDocument(file, source);
  return (
    <Container size="prose" className={ui.page}>
      <PageHeader title={title} lead={summary} />
      <p className={styles.dateline}>
        Last updated <time dateTime={date}>{formatDate(date)}</time>
      </p>
      <Prose>{body}</Prose>
    </Container>
  );
}
