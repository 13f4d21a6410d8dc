import type { Album } from '../picture-kinds';

export interface Upload extends Album {
  /** Also names its files, so that another attempt replaces them. */
  key: string;
  userId: string;
  file: File;
  state: 'waiting' | 'sending' | 'failed';
  /** From 0 to 1. */
  progress: number;
  failure?: UploadError;
}

/** Its message is for the user. */
export class UploadError extends Error {
  readonly canRetry: boolean;

  constructor(message: string, { canRetry }: { canRetry: boolean }) {
    super(message);
    this.canRetry = canRetry;
  }
}

export interface Attempt {
  signal: AbortSignal;
  onProgress: (progress: number) => void;
}

type Send = (upload: Upload, attempt: Attempt) => Promise<void>;
type Job = Upload & { send: Send };

const unexpected = new UploadError('It could not be uploaded.', { canRetry: true });

/** Sends one picture at a time, so that they keep their order and a weak signal is not shared out. */
export function createUploadQueue() {
  let jobs: Job[] = [];
  let running: { key: string; controller: AbortController } | undefined;
  const listeners = new Set<() => void>();

  function set(next: Job[]) {
    jobs = next;
    listeners.forEach((listener) => listener());
    void sendNext();
  }

  const change = (key: string, changes: Partial<Upload>) =>
    set(jobs.map((job) => (job.key === key ? { ...job, ...changes } : job)));

  async function sendNext() {
    const job = jobs.find(({ state }) => state === 'waiting');
    if (running || !job) return;
    const { key } = job;
    running = { key, controller: new AbortController() };
    const { signal } = running.controller;
    change(key, { state: 'sending' });
    try {
      await job.send(job, { signal, onProgress: (progress) => change(key, { progress }) });
      running = undefined;
      remove(key);
    } catch (error) {
      running = undefined;
      change(key, { state: 'failed', failure: error instanceof UploadError ? error : unexpected });
    }
  }

  function remove(key: string) {
    if (running?.key === key) running.controller.abort();
    set(jobs.filter((job) => job.key !== key));
  }

  return {
    current: (): Upload[] => jobs,
    subscribe: (listener: () => void) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    add: (uploads: Omit<Upload, 'state' | 'progress'>[], send: Send) =>
      set([
        ...jobs,
        ...uploads.map((upload): Job => ({ ...upload, send, state: 'waiting', progress: 0 })),
      ]),
    retry: (key: string) => {
      if (!jobs.find((job) => job.key === key)?.failure?.canRetry) return;
      change(key, { state: 'waiting', progress: 0, failure: undefined });
    },
    /** Stops it, if it is being sent. */
    remove,
  };
}
