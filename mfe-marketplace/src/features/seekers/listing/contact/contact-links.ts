import { titleOf } from '../../../../shared/listing-wording';
import { listingPath } from '../../../../shared/paths';
import type { Listing } from '../../../../shared/listing/types';

export const listingAddress = ({ id }: Listing, siteUrl: string) =>
  new URL(listingPath(id), siteUrl).href;

/** The ways to reach the lister that they chose to publish, each naming the listing if it can. */
export function contactLinks(listing: Listing, siteUrl: string) {
  const { phone, whatsapp, email } = listing.contact ?? {};
  const title = titleOf(listing);
  const address = listingAddress(listing, siteUrl);
  const message = encodeURIComponent(`Hello, is "${title}" still available? ${address}`);
  // A "?" or "&" is legal in an address, and would otherwise start a header of the lister's choosing.
  const mailbox = email?.split('@').map(encodeURIComponent).join('@');

  return {
    call: phone ? `tel:${phone}` : undefined,
    whatsApp: whatsapp ? `https://wa.me/${whatsapp.replace('+', '')}?text=${message}` : undefined,
    email: mailbox && `mailto:${mailbox}?subject=${encodeURIComponent(title)}&body=${message}`,
  };
}
