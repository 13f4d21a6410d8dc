import { setTimeout as sleep } from 'node:timers/promises';
import { gatewayStep, paystackIn, type Gateways } from '../gateways';
import { paymentStep } from '../payments/payment-step';
import { photoStep } from '../photos/photo-step';
import { composeSms } from '../sms/compose-sms';
import { composeMail, type LeasedMail, type MailingSite } from './compose-mail';
import { fileStep } from './file-step';
import { jobStep } from './job-step';
import type { SendMail } from './mail';
import { outboxStep } from './outbox-step';
import { repeat, type Step } from './repeat';
import { serviceCalls, type ServiceAccess } from './service-calls';

interface WorkerOptions {
  service: ServiceAccess;
  send: SendMail;
  gateways?: Gateways;
  site: MailingSite;
  log: (message: string) => void;
  /** In milliseconds: the rests between looks for mail and for jobs, and the most that a stop waits. */
  pace?: { mail: number; jobs: number; stop: number };
}

const usualPace = { mail: 1000, jobs: 15_000, stop: 5000 };

/** Sends the outbox, runs jobs, settles payments, hashes photos and removes discarded files. Many workers may share a database. */
export function startWorker(options: WorkerOptions) {
  const { service, send, gateways, site, log, pace = usualPace } = options;
  const [sms, paystack] = [gateways?.sms, paystackIn(gateways)];
  const call = serviceCalls(service);
  const stopping = new AbortController();
  const run = (name: string, step: Step, restMilliseconds: number) =>
    repeat(step, {
      restMilliseconds,
      signal: stopping.signal,
      onOutage: (error) => log(`${name} are waiting for the database: ${String(error)}`),
    });

  const outbox = (channel: 'mail' | 'sms', deliver: (mail: LeasedMail) => Promise<void>) =>
    outboxStep({ call, channel, send: deliver, log });

  const finished = Promise.all([
    gateways && run('Gateway settings', gatewayStep(call, gateways), pace.jobs),
    run(
      'Mails',
      outbox('mail', (mail) => send(composeMail(mail, site))),
      pace.mail,
    ),
    sms &&
      run(
        'Text messages',
        outbox('sms', (mail) => sms.send(composeSms(mail, site))),
        pace.mail,
      ),
    paystack && run('Payments', paymentStep({ call, paystack, ...site, log }), pace.mail),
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
