import { useHost } from '@efie/contract';
import { refusalMessage } from '@efie/shared-ui';
import { useEffect, useRef, useState } from 'react';
import { useDispatch } from 'react-redux';
import { api } from '../../../../api';
import { batchSize, writeRows } from '../stored/write-rows';
import type { PlannedRow } from '../plan/plan';

export interface Run {
  state: 'running' | 'stopped' | 'done';
  rows: PlannedRow[];
  labels: Map<number, string>;
  /** The rows that need writing, and what became of those that have been sent. */
  queue: PlannedRow[];
  written: PlannedRow[];
  failure?: string;
}

const askBeforeLeaving = (event: Event) => event.preventDefault();

/** Sends a plan a batch at a time. After a stop or a failure it goes on from the same batch. */
export function useImportRun() {
  const host = useHost();
  const dispatch = useDispatch();
  const [run, setRun] = useState<Run>();
  const isStopping = useRef(false);
  const stop = () => void (isStopping.current = true);
  useEffect(() => stop, []);

  async function proceed({ rows, labels, queue, written }: Omit<Run, 'state'>) {
    const report = (state: Run['state'], failure?: string) =>
      setRun({ state, rows, labels, queue, written, failure });
    isStopping.current = false;
    window.addEventListener('beforeunload', askBeforeLeaving);

    try {
      while (written.length < queue.length) {
        if (isStopping.current) return report('stopped');
        report('running');
        const batch = queue.slice(written.length, written.length + batchSize);
        const answer = await writeRows(await host.supabase(), batch);
        if (answer.error) {
          return report(
            'stopped',
            refusalMessage(answer.error, 'The server could not save the next rows.'),
          );
        }
        written = [...written, ...answer.written];
      }
      const results = new Map(written.map((row) => [row.number, row]));
      rows = rows.map((row) => results.get(row.number) ?? row);
      report('done');
    } finally {
      window.removeEventListener('beforeunload', askBeforeLeaving);
      dispatch(api.util.invalidateTags(['Listings']));
    }
  }

  return {
    run,
    stop,
    resume: () => void (run && proceed(run)),
    start: (rows: PlannedRow[], labels: Run['labels']) =>
      void proceed({ rows, labels, queue: rows.filter(({ write }) => write), written: [] }),
  };
}
