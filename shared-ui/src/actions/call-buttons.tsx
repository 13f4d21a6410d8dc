import { MessageCircle, Phone } from 'lucide-react';
import { ButtonLink } from './button-link';

interface CallButtonsProps {
  name: string;
  /** In E.164. */
  phone: string;
  onClick?: () => void;
}

export function CallButtons({ name, phone, onClick }: CallButtonsProps) {
  const look = { size: 'small', variant: 'secondary', onClick } as const;
  return (
    <>
      <ButtonLink {...look} href={`tel:${phone}`} icon={Phone} aria-label={`Call ${name}`}>
        Call
      </ButtonLink>
      <ButtonLink
        {...look}
        href={`https://wa.me/${phone.slice(1)}`}
        target="_blank"
        icon={MessageCircle}
        aria-label={`WhatsApp ${name}`}
      >
        WhatsApp
      </ButtonLink>
    </>
  );
}
