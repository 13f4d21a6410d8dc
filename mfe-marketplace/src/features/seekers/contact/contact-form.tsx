import { useAuth } from '@efie/contract';
import { Button, Card, TextArea, TextField, ui } from '@efie/shared-ui';
import { Send } from 'lucide-react';
import { typedEmailHint } from '../../../shared/forms/typed-email-hint';
import { sentMessagePath } from './sent-message-path';
import styles from './contact-form.module.css';
import { idsOf } from './contact-topic';
import { failureMessage } from './failure-message';
import { Outcome } from './outcome';
import { SentNotice } from './sent-notice';
import type { ContactTopic } from './types';
import { useEnquiryForm } from './use-enquiry-form';

export function ContactForm({ topic }: { topic: ContactTopic }) {
  const { register, errors, saveDraft, submit, sending } = useEnquiryForm(topic);
  const { user } = useAuth();
  const isBusy = sending.isLoading || sending.isSuccess;
  const field = (name: Parameters<typeof register>[0]) => ({
    ...register(name),
    required: true,
    error: errors[name]?.message,
  });

  return (
    <Card>
      <form noValidate className={ui.stack4} onChange={saveDraft} onSubmit={submit}>
        <fieldset disabled={isBusy} className={styles.fields}>
          <TextField label="Name" autoComplete="name" autoCapitalize="words" {...field('name')} />
          <TextField
            label="Email"
            type="email"
            autoComplete="email"
            autoCapitalize="none"
            spellCheck={false}
            hint={typedEmailHint}
            {...field('email')}
          />
          <TextField
            label="Phone or WhatsApp"
            type="tel"
            autoComplete="tel"
            optional
            className={ui.wide}
            {...field('phone')}
            required={false}
          />
          <TextField label="Subject" className={ui.wide} {...field('subject')} />
          <TextArea label="Message" rows={7} className={ui.wide} {...field('message')} />
        </fieldset>
        {sending.isError && <Outcome tone="error">{failureMessage(sending.error)}</Outcome>}
        {sending.isSuccess && (
          <SentNotice
            next={sentMessagePath(idsOf(topic))}
            replyTo={user ? `${user.email} and your Messages` : (sending.originalArgs?.email ?? '')}
          />
        )}
        <div className={styles.footer}>
          <Button type="submit" icon={Send} busy={isBusy}>
            {sending.isSuccess ? 'Sent' : sending.isLoading ? 'Sending…' : 'Send Message'}
          </Button>
          <p>
            Your name and contact details are sent with the message, so that you can be answered.
          </p>
        </div>
      </form>
    </Card>
  );
}
