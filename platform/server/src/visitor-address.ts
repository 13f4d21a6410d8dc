import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { BlockList, isIP } from 'node:net';

const familyOf = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

/** Some proxies add the port, and a listener on `::` sees IPv4 addresses in IPv6's form. */
const plain = (address: string) =>
  address
    .trim()
    .replace(/^\[(.+)\](?::\d+)?$/, '$1')
    .replace(/^(?:::ffff:)?([\d.]+)(?::\d+)?$/i, '$1');

/** An address, or a range such as `10.0.0.0/8`. */
export function isAddressRange(text: string) {
  const [, address = '', bits = 0] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  return isIP(address) > 0 && Number(bits) <= (isIP(address) === 6 ? 128 : 32);
}

/** Gives the function that says whom a request counts against, in every limit by address. */
export function visitorAddress(trustedProxies: string[] = []) {
  const trusted = new BlockList();
  for (const [address = '', bits] of trustedProxies.map((range) => range.split('/'))) {
    if (bits) trusted.addSubnet(address, Number(bits), familyOf(address));
    else trusted.addAddress(address, familyOf(address));
  }

  return (context: Context<{ Bindings: Partial<HttpBindings> }>) => {
    let address = plain(context.env.incoming?.socket.remoteAddress ?? '');
    // Each proxy appends the address that it saw. Whatever stands before that, anyone could write.
    const claimed = (context.req.header('x-forwarded-for') ?? '').split(',').map(plain);
    for (const earlier of claimed.reverse()) {
      if (!isIP(earlier) || !trusted.check(address, familyOf(address))) break;
      address = earlier;
    }
    return address;
  };
}
