import { useHost } from '@efie/contract';
import { Card, formatPhone } from '@efie/shared-ui';
import { CircleHelp, Mail, MapPin, Phone } from 'lucide-react';
import { Link } from 'react-router-dom';
import styles from './other-ways.module.css';

export function OtherWays() {
  const { config, link } = useHost();
  const faq = link('content.faq@1', {});

  return (
    <Card as="section" className={styles.card}>
      <h2>Other ways to reach us</h2>
      <a href={`tel:${config.phone}`} className={styles.way}>
        <Phone size={18} aria-hidden />
        {formatPhone(config.phone)}
      </a>
      <a href={`mailto:${config.email}`} className={styles.way}>
        <Mail size={18} aria-hidden />
        {config.email}
      </a>
      {faq && (
        <Link to={faq} className={styles.way}>
          <CircleHelp size={18} aria-hidden />
          Frequently asked questions
        </Link>
      )}
      <p className={styles.way}>
        <MapPin size={18} aria-hidden />
        {config.address}
      </p>
    </Card>
  );
}
