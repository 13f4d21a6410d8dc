import { useHost } from '@efie/contract';
import { formatPhone } from '@efie/shared-ui';
import { Mail, Phone } from 'lucide-react';

export function ContactLinks({ iconSize }: { iconSize: number }) {
  const { phone, email } = useHost().config;
  return (
    <>
      <a href={`tel:${phone}`}>
        <Phone size={iconSize} aria-hidden />
        {formatPhone(phone)}
      </a>
      <a href={`mailto:${email}`}>
        <Mail size={iconSize} aria-hidden />
        {email}
      </a>
    </>
  );
}
