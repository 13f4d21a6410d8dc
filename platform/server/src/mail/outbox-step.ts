import { leasedMail, type LeasedMail } from './compose-mail';
import { UndeliverableError } from './mail';
import type { Step } from './repeat';
import type { ServiceCall } from './service-calls';

interface OutboxOptions {
  call: ServiceCall;
  channel: 'mail' | 'sms';
  send: (mail: LeasedMail) => Promise<void>;
  log: (message: string) => void;
}

/** Sends the next mail or text message that is due, and records how that went. */
export function outboxStep({ call, channel, send, log }: OutboxOptions): Step {
  // Kept until the database has it: forgetting a success would send the mail again. The first
  // thing to tell it is that this server has started, perhaps with better settings.
  let unrecorded: Parameters<ServiceCall> | undefined = ['resume_waiting_mail'];

  async function attempt(mail: LeasedMail): Promise<Parameters<ServiceCall>> {
    try {
      await send(mail);
      return ['record_mail_sent', { mail_id: mail.id }];
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      // PostgreSQL refuses the NUL character, and the text comes from another server.
      const reason = message.replace(/\p{Cc}+/gu, ' ');
      const is_permanent = error instanceof UndeliverableError;
      log(
        `${channel === 'sms' ? 'SMS' : 'Mail'} ${mail.id} was not sent at attempt ${mail.attempt}: ${reason}`,
      );
      return [
        'record_mail_failure',
        { mail_id: mail.id, attempt: mail.attempt, reason, is_permanent },
      ];
    }
  }

  return async () => {
    if (!unrecorded) {
      const mail = leasedMail.nullable().parse(await call('lease_mail', { channel }));
      if (!mail) return 'idle';
      unrecorded = await attempt(mail);
    }
    await call(...unrecorded);
    unrecorded = undefined;
    return 'worked';
  };
}
