import { createHmac } from 'node:crypto';
import { isIPv6, SocketAddress } from 'node:net';

/** One subscriber can have a whole IPv6 /48. The key keeps the few addresses from being tried in turn. */
export function senderOf(address: string, key: string) {
  const network = isIPv6(address)
    ? new SocketAddress({ address, family: 'ipv6' }).address.split('::')[0]?.split(':', 3).join()
    : address;
  return createHmac('sha256', key)
    .update(network ?? '')
    .digest('base64url')
    .slice(0, 16);
}
