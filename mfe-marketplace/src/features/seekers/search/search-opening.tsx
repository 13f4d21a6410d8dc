import type { OpeningProps } from '@efie/contract';
import { Card, Container, Picture, Skeleton } from '@efie/shared-ui';
import grid from '../cards/listing-grid.module.css';
import styles from './search-page.module.css';

export default function SearchOpening({ title, leadImage }: OpeningProps) {
  const pictures = [
    <Picture key="lead" src={leadImage} alt="" priority className={grid.picture} />,
    <Skeleton key="second" className={grid.picture} />,
    <Skeleton key="third" className={grid.picture} />,
  ];
  return (
    <Container className={styles.page}>
      <div className={styles.heading}>
        <h1>{title}</h1>
        <Skeleton className={styles.awaited} />
      </div>
      <Skeleton className={styles.awaitedFilters} />
      <div className={styles.results}>
        <Skeleton className={styles.awaitedHeader} />
        <div className={styles.found}>
          <div className={grid.grid}>
            {pictures.map((picture) => (
              <Card key={picture.key} flush>
                {picture}
                <div className={grid.lines}>
                  <Skeleton />
                  <Skeleton />
                  <Skeleton />
                </div>
              </Card>
            ))}
          </div>
        </div>
      </div>
    </Container>
  );
}
