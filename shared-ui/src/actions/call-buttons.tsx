import { MessageCircle, Phone } from 'lucide-react';
import { ButtonLink } from './button-link';

/** The number is in E.164. */
export function CallButtons({ name, phone }: { name: string; phone: string }) {
  const look = { size: 'small', variant: 'secondary' } as const;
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
