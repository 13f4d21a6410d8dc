import { Container, formatDate, PageHeader, Pending, ui } from '@efie/shared-ui';
import { Prose } from '../../shared/markdown/prose';
import { readDocument } from '../../shared/markdown/read-document';
import { useOwnText, type PageName } from '../../shared/own-text';
import styles from '../../shared/page.module.css';

export function LegalDocument({ name, source }: { name: PageName; source: string }) {
  const { data: page, ...query } = useOwnText(name);
  const { title, summary, date, body } = { ...readDocument(`${name}.md`, source), ...page?.data };
  return (
    <Container size="prose" className={ui.page}>
      <PageHeader title={title} lead={summary} />
      {page ? (
        <>
          <p className={styles.dateline}>
            Last updated <time dateTime={date}>{formatDate(date)}</time>
          </p>
          <Prose>{body}</Prose>
        </>
      ) : (
        <Pending query={query} height="40rem" headingLevel={2} />
      )}
    </Container>
  );
}
