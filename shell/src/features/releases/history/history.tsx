import type { ConsoleChange } from '@efie/contract/core';
import { Button, Card, formatDateTime, Records, Section, ui } from '@efie/shared-ui';
import { api } from '../api';
import { askSite } from '../ask-site';
import styles from '../console.module.css';
import { Loaded } from '../loaded';
import { describeChange } from './describe-change';

const pageSize = 20;

const { useHistoryInfiniteQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    history: build.infiniteQuery<ConsoleChange[], { app?: string }, { before?: number }>({
      query: ({ queryArg, pageParam }) =>
        askSite('history', { ...queryArg, ...pageParam, limit: pageSize }),
      infiniteQueryOptions: {
        initialPageParam: {},
        getNextPageParam: (page) =>
          page.length < pageSize ? undefined : { before: page.at(-1)?.revision },
      },
      providesTags: ['Releases'],
    }),
  }),
});

function Changes({ changes }: { changes: ConsoleChange[] }) {
  if (changes.length === 0) return <p>Nothing has been done yet.</p>;
  return (
    <Card>
      <Records as="ol">
        {changes.map((change) => (
          <li key={`${change.revision} ${change.app}`} className={styles.id}>
            <p>{describeChange(change)}</p>
            <p className={ui.note}>
              {change.by} · {formatDateTime(change.at)}
            </p>
          </li>
        ))}
      </Records>
    </Card>
  );
}

/** Of one app, or of all that the user may release. */
export function History({ app }: { app?: string }) {
  const result = useHistoryInfiniteQuery({ app });
  return (
    <Section title="History" lead="Who did what, latest first.">
      <Loaded what="the history" result={result}>
        {({ pages }) => <Changes changes={pages.flat()} />}
      </Loaded>
      {result.hasNextPage && (
        <Button
          variant="secondary"
          className={styles.more}
          busy={result.isFetchingNextPage}
          onClick={() => void result.fetchNextPage()}
        >
          Show older
        </Button>
      )}
    </Section>
  );
}
