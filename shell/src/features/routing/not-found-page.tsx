import { useHost } from '@efie/contract';
import { Button, ButtonLink, Container, EmptyState, QueryForm, SearchBox } from '@efie/shared-ui';
import { MapPinOff } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { ContentShown } from '../remotes/content-shown';
import styles from './not-found-page.module.css';
import { RouteTitle } from './route-title';

export function NotFoundPage() {
  const { link } = useHost();
  const navigate = useNavigate();
  const [text, setText] = useState('');
  const results = link('marketplace.search@1', { search: text.trim() });
  const allProperties = link('marketplace.search@1', {});

  function search() {
    if (results && text.trim()) void navigate(results);
  }

  return (
    <Container size="prose" className={styles.page}>
      <RouteTitle title="Page Not Found" />
      <EmptyState
        icon={MapPinOff}
        headingLevel={1}
        title="Page Not Found"
        text="There is nothing at this address. It may have moved, or the link may be mistyped."
        action={
          <>
            <ButtonLink to="/">Return Home</ButtonLink>
            {allProperties && (
              <ButtonLink to={allProperties} variant="secondary">
                Browse Properties
              </ButtonLink>
            )}
          </>
        }
      />
      {allProperties && (
        <QueryForm action={allProperties} role="search" onSubmit={search} className={styles.search}>
          <SearchBox
            name="search"
            label="Search properties"
            placeholder="Area or keyword"
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          <Button type="submit" variant="secondary">
            Search
          </Button>
        </QueryForm>
      )}
      <ContentShown />
    </Container>
  );
}
