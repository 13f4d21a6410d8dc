import { Card, formatDate } from '@efie/shared-ui';
import { Link } from 'react-router-dom';
import page from '../../shared/page.module.css';
import type { Article } from './article';
import styles from './article-cards.module.css';

export function Dateline({ article: { date, minutes } }: { article: Article }) {
  return (
    <>
      <time dateTime={date}>{formatDate(date)}</time> · {minutes} min read
    </>
  );
}

export function ArticleCards(props: { articles: Article[]; heading: 'h2' | 'h3' }) {
  const { articles, heading: Heading } = props;
  return (
    <ul className={page.cards}>
      {articles.map((article) => (
        <Card key={article.path} as="li" interactive className={styles.card}>
          <Heading className={styles.title}>
            <Link to={article.path}>{article.title}</Link>
          </Heading>
          <p>{article.summary}</p>
          <p className={page.note}>
            <Dateline article={article} />
          </p>
        </Card>
      ))}
    </ul>
  );
}
