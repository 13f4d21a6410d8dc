import type { ComponentProps } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { buttonClassName, type ButtonAppearance } from './button-appearance';

type Destination = (LinkProps & { href?: never }) | { href: string; to?: never };
type ButtonLinkProps = ButtonAppearance & ComponentProps<'a'> & Destination;

/** A link that looks like a button: `to` for a page of the site, `href` for anything else. */
export function ButtonLink({
  variant,
  size,
  block,
  className,
  icon: Icon,
  children,
  ...link
}: ButtonLinkProps) {
  const look = buttonClassName({ variant, size, block, className });
  const content = (
    <>
      {Icon && <Icon size={18} aria-hidden />}
      {children}
    </>
  );
  return link.to === undefined ? (
    <a rel="noopener noreferrer" {...link} className={look}>
      {content}
    </a>
  ) : (
    <Link {...link} className={look}>
      {content}
    </Link>
  );
}
