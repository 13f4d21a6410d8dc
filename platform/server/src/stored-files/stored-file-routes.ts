import { storedFilesCookie, storedFilesPath } from '@efie/contract/core';
import { Hono, type Context } from 'hono';
import { getCookie } from 'hono/cookie';
import type { SiteOptions } from '../site-options';
import { fileName, linkPreviewsPath } from './addresses';
import { fileContents } from './file-contents';
import { linkPreviews } from './link-previews';
import { visibleFiles, type StoredFile } from './visible-files';

// Its listing may be hidden at any moment, and a CDN's copy would reach people who never saw it.
const publicCaching = 'public, max-age=300, s-maxage=10';
const publicHeaders = { 'Cache-Control': publicCaching, 'X-Robots-Tag': 'all' };
const privateHeaders = { 'Cache-Control': 'private, no-cache', 'X-Robots-Tag': 'none' };
const noStore = { 'Cache-Control': 'no-store' };
// Uploads share the site's origin, where a page among them could otherwise read the login.
const sandbox = "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'";
const contentHeaders = ['content-type', 'content-length', 'content-range'];

const tagOf = ({ version }: StoredFile) => `"${version}"`;
const pathAfter = ({ req }: Context, prefix: string) =>
  new URL(req.url).pathname.slice(prefix.length);

function loginOf(context: Context) {
  const bearer = context.req.header('authorization')?.replace(/^Bearer /, '');
  const tokens = [bearer, getCookie(context, storedFilesCookie)];
  return tokens.find((token) => token && /^[\w-]+\.[\w-]+\.[\w-]+$/.test(token));
}

/** A file that is refused cannot be told from one that does not exist. */
async function send(
  context: Context,
  file: StoredFile | undefined,
  read: (file: StoredFile) => Promise<Response | undefined>,
) {
  const notFound = () => context.text('Not found', 404, noStore);
  if (!file) return notFound();
  const headers = new Headers({
    ...(file.isPublic ? publicHeaders : privateHeaders),
    ETag: tagOf(file),
    'Content-Security-Policy': sandbox,
    'Access-Control-Allow-Origin': '*',
  });
  if (context.req.header('if-none-match')?.includes(tagOf(file))) {
    return new Response(null, { status: 304, headers });
  }

  const content = await read(file);
  if (!content) return notFound();
  if (content.status === 503) return unavailable(context);
  for (const [name, value] of content.headers) {
    if (contentHeaders.includes(name)) headers.set(name, value);
  }
  if (context.req.query('download') !== undefined) headers.set('Content-Disposition', 'attachment');
  return new Response(content.body, { status: content.status, headers });
}

const unavailable = (context: Context) =>
  context.text('Please try again.', 503, { ...noStore, 'Retry-After': '5' });

/** Stored files, for those whom the database lets see them, and link previews of public ones. */
export function storedFileRoutes(site: SiteOptions) {
  const find = visibleFiles(site);
  const read = fileContents(site);
  const preview = linkPreviews(site);

  return new Hono()
    .get(`${storedFilesPath}*`, async (context) => {
      const name = fileName(pathAfter(context, storedFilesPath));
      const login = loginOf(context);
      // As a visitor first, so that a login which has lapsed still gets what is public.
      let file = name ? await find(name) : undefined;
      if (name && login) file ??= await find(name, login);

      const response = await send(context, file, (file) => {
        const isSameFile = (context.req.header('if-range') ?? tagOf(file)) === tagOf(file);
        return read(file, isSameFile ? context.req.header('range') : undefined);
      });
      if (response.ok) response.headers.set('Accept-Ranges', 'bytes');
      return response;
    })
    .get(`${linkPreviewsPath}*`, async (context) => {
      const [, picture] =
        /^(.+\.(?:webp|jpe?g|png))\.jpg$/i.exec(pathAfter(context, linkPreviewsPath)) ?? [];
      const name = picture && fileName(picture);
      return send(context, name ? await find(name) : undefined, preview);
    })
    .onError((error, context) => {
      site.log(`${context.req.path} could not be served: ${String(error)}`);
      return unavailable(context);
    });
}
