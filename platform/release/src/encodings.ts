import { promisify } from 'node:util';
import { brotliCompress, brotliDecompress, gunzip, gzip } from 'node:zlib';

/** Text files are stored compressed too, best first, so that serving them compresses nothing. */
export const encodings = [
  {
    name: 'br',
    suffix: '.br',
    encode: promisify(brotliCompress),
    decode: promisify(brotliDecompress),
  },
  { name: 'gzip', suffix: '.gz', encode: promisify(gzip), decode: promisify(gunzip) },
] as const;

export const isCompressible = (file: string) => /\.(js|css|svg|json|txt|md)$/.test(file);
