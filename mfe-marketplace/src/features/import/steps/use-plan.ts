import { useHost } from '@efie/contract';
import { useEffect, useState } from 'react';
import type { Book } from '../book/listing';
import { useGetBook } from '../book/use-get-book';
import type { Table } from '../columns/table';
import type { Plan, Settings } from '../plan/plan';
import { planImport } from '../plan/plan-import';

/** Follows the settings. The last plan stays on show while the next one is worked out. */
export function usePlan(table: Table, settings: Settings) {
  const { config, reportError } = useHost();
  const getBook = useGetBook();
  const [attempt, setAttempt] = useState(0);
  const [failedAttempt, setFailedAttempt] = useState<number>();
  const [book, setBook] = useState<Book>();
  const [planned, setPlanned] = useState<{ plan: Plan; settings: Settings }>();

  useEffect(() => {
    getBook().then(setBook, () => setFailedAttempt(attempt));
  }, [getBook, attempt]);

  useEffect(() => {
    if (!book) return;
    const controller = new AbortController();
    const { signal } = controller;
    planImport({ table, settings, book, siteUrl: config.siteUrl }, signal).then(
      (plan) => signal.aborted || setPlanned({ plan, settings }),
      (error: unknown) => {
        if (signal.aborted) return;
        reportError(error);
        setFailedAttempt(attempt);
      },
    );
    return () => controller.abort();
  }, [table, settings, book, config.siteUrl, reportError, attempt]);

  return {
    book,
    plan: planned?.plan,
    isCurrent: planned?.settings === settings,
    hasFailed: failedAttempt === attempt,
    retry: () => setAttempt(attempt + 1),
  };
}
