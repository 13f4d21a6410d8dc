import { useHost } from '@efie/contract';
import { useEffect, useState } from 'react';
import type { Portfolio } from '../stored/listing';
import { createLookups } from '../stored/lookups';
import { useGetPortfolio } from '../stored/use-get-portfolio';
import type { Table } from '../columns/table';
import type { Plan, Settings } from '../plan/plan';
import { planImport } from '../plan/plan-import';

/** Follows the settings. The last plan stays on show while the next one is worked out. */
export function usePlan(table: Table, settings: Settings) {
  const { config, reportError, supabase } = useHost();
  const [lookups] = useState(() => createLookups(supabase));
  const getPortfolio = useGetPortfolio();
  const [attempt, setAttempt] = useState(0);
  const [failedAttempt, setFailedAttempt] = useState<number>();
  const [portfolio, setPortfolio] = useState<Portfolio>();
  const [planned, setPlanned] = useState<{ plan: Plan; settings: Settings }>();

  useEffect(() => {
    getPortfolio().then(setPortfolio, () => setFailedAttempt(attempt));
  }, [getPortfolio, attempt]);

  useEffect(() => {
    if (!portfolio) return;
    const controller = new AbortController();
    const { signal } = controller;
    planImport({ table, settings, portfolio, lookups, siteUrl: config.siteUrl }, signal).then(
      (plan) => signal.aborted || setPlanned({ plan, settings }),
      (error: unknown) => {
        if (signal.aborted) return;
        reportError(error);
        setFailedAttempt(attempt);
      },
    );
    return () => controller.abort();
  }, [table, settings, portfolio, lookups, config.siteUrl, reportError, attempt]);

  return {
    portfolio,
    plan: planned?.plan,
    isCurrent: planned?.settings === settings,
    hasFailed: failedAttempt === attempt,
    retry: () => setAttempt(attempt + 1),
  };
}
