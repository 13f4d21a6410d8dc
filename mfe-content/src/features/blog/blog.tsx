import { useHost } from '@efie/contract';
import { ButtonLink, Container, EmptyState, PageHeader, ui } from '@efie/shared-ui';
import { Newspaper } from 'lucide-react';
import type { Article } from './article';
import { ArticleCards } from './article-cards';

export function Blog({ articles }: { articles: Article[] }) {
  const search = useHost().link('marketplace.search@1', {});
  return (
    <Container className={ui.page}>
      <PageHeader title="Blog" lead="Guides to finding and paying for a home in Ghana." />
      {articles.length > 0 ? (
        <ArticleCards articles={articles} heading="h2" />
      ) : (
        <EmptyState
          icon={Newspaper}
          title="Coming Soon"
          text="Our first articles are on their way."
          action={search && <ButtonLink to={search}>Browse Properties</ButtonLink>}
        />
      )}
    </Container>
  );
}
