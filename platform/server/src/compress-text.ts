import type { MiddlewareHandler } from 'hono';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { acceptsEncoding } from './accepts-encoding';

const smallestWorthCompressing = 1024;
const quickBrotli = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

const encoders = [
  { name: 'br', encode: (body: Buffer) => promisify(brotliCompress)(body, quickBrotli) },
  { name: 'gzip', encode: (body: Buffer) => promisify(gzip)(body) },
];

/** Compresses the text made for this request. Hono's own middleware has no brotli. */
export const compressText: MiddlewareHandler = async (context, next) => {
  await next();
  const { headers, status, body } = context.res;
  const isText = /^(text\/(html|javascript)|application\/(json|xml))/.test(
    headers.get('content-type') ?? '',
  );
  const accepted = context.req.header('accept-encoding') ?? '';
  const encoder = encoders.find(({ name }) => acceptsEncoding(accepted, name));
  if (!body || !isText || !encoder || headers.has('content-encoding')) return;

  const plain = Buffer.from(await context.res.arrayBuffer());
  const worthwhile = plain.length >= smallestWorthCompressing;
  const content = worthwhile ? await encoder.encode(plain) : plain;
  context.res = new Response(new Uint8Array(content), { status, headers });
  context.header('Content-Length', String(content.length));
  context.header('Vary', 'Accept-Encoding', { append: true });
  if (worthwhile) context.header('Content-Encoding', encoder.name);
};
