import { setTimeout as sleep } from 'node:timers/promises';
import { photoStep } from '../photos/photo-step';
import type { MailingSite } from './compose-mail';
import { fileStep } from './file-step';
import { jobStep } from './job-step';
import type { SendMail } from './mail';
import { outboxStep } from './outbox-step';
import { repeat, type Step } from './repeat';
import { serviceCalls, type ServiceAccess } from './service-calls';

interface WorkerOptions {
  service: ServiceAccess;
  send: SendMail;
  site: MailingSite;
  log: (message: string) => void;
  /** In milliseconds: the rests between looks for mail and for jobs, and the most that a stop waits. */
  pace?: { mail: number; jobs: number; stop: number };
}

const usualPace = { mail: 1000, jobs: 15_000, stop: 5000 };

/** Sends the outbox, runs jobs, hashes photos and removes discarded files. Many workers may share a database. */
export function startWorker({ service, send, site, log, pace = usualPace }: WorkerOptions) {
  const call = serviceCalls(service);
  const stopping = new AbortController();
  const run = (name: string, step: Step, restMilliseconds: number) =>
    repeat(step, {
      restMilliseconds,
      signal: stopping.signal,
      onOutage: (error) => log(`${name} are waiting for the database: ${String(error)}`),
    });

  const finished = Promise.all([
    run('Mails', outboxStep({ call, send, site, log }), pace.mail),
    run('Scheduled jobs', jobStep(call, log), pace.jobs),
    run('Discarded files', fileStep(service), pace.jobs),
    run('New photos', photoStep(service), pace.mail * 2),
  ]);

  return {
    /** Lets the mail in hand finish. One that hangs is left, and is due again when its lease ends. */
    async stop() {
      stopping.abort();
      await Promise.race([finished, sleep(pace.stop, undefined, { ref: false })]);
    },
  };
}
