import { Button, refusalMessage, storableText } from '@efie/shared-ui';
import { useId, useRef, useState, type SubmitEvent } from 'react';
import { useRequestNewsletterMutation } from './newsletter-api';
import styles from './newsletter-form.module.css';

// The shared field is drawn for a light page, and the footer is dark.
export function NewsletterForm() {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [email, setEmail] = useState('');
  const [request, { error, isLoading, isSuccess, reset }] = useRequestNewsletterMutation();

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (isLoading) return;
    const outcome = await request({ email: storableText(email) });
    if (outcome.error) input.current?.focus();
    else setEmail('');
  }

  return (
    <form
      noValidate
      aria-labelledby={`${id}-title`}
      className={styles.form}
      onSubmit={(event) => void submit(event)}
    >
      <label id={`${id}-title`} htmlFor={id}>
        Get our newsletter
      </label>
      <div className={styles.row}>
        <input
          ref={input}
          id={id}
          name="email"
          type="email"
          autoComplete="email"
          placeholder="you@example.com"
          aria-invalid={error?.code === 'PT400'}
          aria-describedby={`${id}-note`}
          value={email}
          onChange={(event) => {
            setEmail(event.target.value);
            if (!isLoading) reset();
          }}
        />
        <Button type="submit" variant="accent" busy={isLoading}>
          Subscribe
        </Button>
      </div>
      <p
        id={`${id}-note`}
        aria-live="polite"
        className={error || isSuccess ? styles.outcome : undefined}
      >
        {error && refusalMessage(error, 'We could not subscribe you. Please try again.')}
        {isSuccess && 'Check your inbox for a link to confirm. We send one a day at most.'}
        {!error && !isSuccess && 'Guides and news. Unsubscribe at any time.'}
      </p>
    </form>
  );
}
