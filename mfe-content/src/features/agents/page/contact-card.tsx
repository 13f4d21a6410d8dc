import { useHost } from '@efie/contract';
import { Alert, ButtonLink, Card, FactList, formatMoney, formatPhone } from '@efie/shared-ui';
import { CalendarDays, Mail, MessageCircle, MessageSquareText, Phone } from 'lucide-react';
import page from '../../../shared/page.module.css';
import type { Agent } from '../types';
import styles from './agent-page.module.css';

function feeText(pesewas: number | null) {
  if (pesewas === null) return 'Not stated';
  return pesewas === 0 ? 'Free' : formatMoney(pesewas);
}

export function ContactCard({ agent }: { agent: Agent }) {
  const { link } = useHost();
  const { id, phone, whatsapp, email } = agent;
  const booking = link('marketplace.appointment@1', { agent: id });
  const message = link('marketplace.contact@1', { agent: id });
  const look = { variant: 'secondary', block: true } as const;

  if (!agent.isActive) {
    return (
      <Alert className={styles.contact} title="This agent is not taking enquiries or bookings" />
    );
  }
  return (
    <Card as="section" className={`${styles.card} ${styles.contact}`}>
      <h2>Get in touch</h2>
      <FactList
        layout="rows"
        facts={[{ label: 'Consultation fee', value: feeText(agent.consultationFee), strong: true }]}
      />
      {booking && (
        <ButtonLink to={booking} icon={CalendarDays} block>
          Book a consultation
        </ButtonLink>
      )}
      {phone && (
        <ButtonLink href={`tel:${phone}`} icon={Phone} {...look}>
          Call {formatPhone(phone)}
        </ButtonLink>
      )}
      {whatsapp && (
        <ButtonLink
          href={`https://wa.me/${whatsapp.slice(1)}`}
          target="_blank"
          icon={MessageCircle}
          {...look}
        >
          WhatsApp
        </ButtonLink>
      )}
      {email && (
        <ButtonLink
          href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}
          icon={Mail}
          {...look}
        >
          Email
        </ButtonLink>
      )}
      {message && (
        <ButtonLink to={message} icon={MessageSquareText} {...look}>
          Send a message
        </ButtonLink>
      )}
      <p className={page.note}>
        A consultation lasts an hour, in person or by video. Never send money to someone you have
        not met.
      </p>
    </Card>
  );
}
