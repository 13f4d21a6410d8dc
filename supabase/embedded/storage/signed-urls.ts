import { jwtVerify } from 'jose';
import { z } from 'zod';
import { replaceJson, type Handler } from '../handler';

const signedSchema = z.looseObject({ signedUrl: z.string() });

/** supabase-js reads `signedURL` for a download and `url` for an upload, and adds the prefix. */
function asHosted(answer: unknown) {
  const { signedUrl, ...rest } = signedSchema.parse(answer);
  const address = signedUrl.replace(/^\/storage\/v1/, '');
  return 'token' in rest ? { ...rest, url: address } : { ...rest, signedURL: address };
}

export const hasValidToken = ({ searchParams }: URL, jwtSecret: string) =>
  jwtVerify(searchParams.get('token') ?? '', Buffer.from(jwtSecret), {
    algorithms: ['HS256'],
  }).then(
    () => true,
    () => false,
  );

/** Lite treats a bad token as a fault of its own, and answers 500. */
export function badLink() {
  const message = 'The link is invalid or has expired';
  return Response.json({ statusCode: '400', error: 'InvalidJWT', message }, { status: 400 });
}

export function fixSignedUrls(next: Handler, jwtSecret: string): Handler {
  return async (request) => {
    const isSigning = /^\/storage\/v1\/object\/(upload\/)?sign\//.test(request.path);
    if (!isSigning) return next(request);

    if (request.method !== 'POST') {
      return (await hasValidToken(request.url, jwtSecret)) ? next(request) : badLink();
    }

    const response = await next(request);
    if (!response.ok) return response;
    return replaceJson(response, asHosted(await response.json()));
  };
}
