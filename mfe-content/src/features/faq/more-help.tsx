import { useHost } from '@efie/contract';
import { ButtonLink, Card, formatPhone } from '@efie/shared-ui';
import { Mail, Phone } from 'lucide-react';
import { LiveChatButton } from '../chat/live-chat-button';
import styles from './more-help.module.css';

export function MoreHelp() {
  const { config, link } = useHost();
  const contact = link('marketplace.contact@1', {});
  return (
    <Card as="section" aria-labelledby="more-help" className={styles.help}>
      <h2 id="more-help">Still have a question?</h2>
      <p>These answers are general guidance, not legal advice. For anything else, talk to us.</p>
      {contact ? (
        <>
          <LiveChatButton fallback={contact} />
          <ButtonLink to={contact} icon={Mail} variant="secondary">
            Email Us
          </ButtonLink>
        </>
      ) : (
        <>
          <ButtonLink href={`tel:${config.phone}`} icon={Phone}>
            Call {formatPhone(config.phone)}
          </ButtonLink>
          <ButtonLink href={`mailto:${config.email}`} icon={Mail} variant="secondary">
            {config.email}
          </ButtonLink>
        </>
      )}
    </Card>
  );
}
