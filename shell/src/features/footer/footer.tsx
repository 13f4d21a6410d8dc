import { Slot, useHost } from '@efie/contract';
import { Container, KenteBand, Logo } from '@efie/shared-ui';
import { MapPin } from 'lucide-react';
import { useState } from 'react';
import { ContactLinks } from '../navigation/contact-links';
import { FooterLinks } from './footer-links';
import styles from './footer.module.css';

export function Footer() {
  const { siteName, logoUrl, address } = useHost().config;
  const [year] = useState(() => new Date().getFullYear());

  return (
    <footer data-later className={styles.footer}>
      <KenteBand />
      <Container className={styles.columns}>
        <div className={styles.brand}>
          <Logo name={siteName} src={logoUrl} inverse />
          <p>Homes and land across Ghana, and what they will really cost.</p>
          <Slot name="footer.section@1" props={{}} />
        </div>
        <FooterLinks />
        <div className={styles.contact}>
          <h2 className={styles.heading}>Get in touch</h2>
          <address>
            <ContactLinks iconSize={16} />
            <span>
              <MapPin size={16} aria-hidden />
              {address}
            </span>
          </address>
        </div>
      </Container>
      <Container>
        <div className={styles.closing}>
          <p suppressHydrationWarning>{`© ${year} ${siteName}`}</p>
        </div>
      </Container>
    </footer>
  );
}
