import { Breadcrumbs, Container, PageHeader, Section, ui } from '@efie/shared-ui';
import { matchPath, Navigate, useLocation } from 'react-router-dom';
import { Prose } from '../../shared/markdown/prose';
import styles from '../../shared/page.module.css';
import { ArticleCards, Dateline } from './article-cards';
import { articles } from './bundled-articles';

export default function ArticlePage() {
  const { pathname } = useLocation();
  const article = articles.find(({ path }) => matchPath(path, pathname));
  if (!article) return <Navigate to="/blog" replace />;
  const others = articles.filter((other) => other !== article).slice(0, 2);

  return (
    <Container size="prose" className={ui.page}>
      <Breadcrumbs
        className={styles.breadcrumbs}
        items={[{ label: 'Blog', to: '/blog' }, { label: article.title }]}
      />
      <article>
        <PageHeader title={article.title} lead={article.summary} />
        <p className={styles.dateline}>
          <Dateline article={article} /> · General guidance, not legal or financial advice
        </p>
        <Prose>{article.body}</Prose>
      </article>
      {others.length > 0 && (
        <Section title="Read next">
          <ArticleCards articles={others} heading="h3" />
        </Section>
      )}
    </Container>
  );
}
