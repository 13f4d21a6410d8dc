import type { ApiRequest, Handler } from '../handler';
import { deepestNesting, isDeepJson } from '../nesting';
import { refusal } from '../service';

async function fieldsOf({ headers, body }: ApiRequest) {
  if (!/multipart\/form-data/i.test(headers.get('content-type') ?? '')) return [];
  const form = await new Response(body, { headers }).formData().catch(() => new FormData());
  return [...form.values()].filter((value) => typeof value === 'string');
}

/** A file's metadata is JSON, which comes in a header or in a field of the form. */
export function refuseDeepMetadata(next: Handler): Handler {
  return async (request) => {
    const header = Buffer.from(request.headers.get('x-metadata') ?? '', 'base64').toString();
    return [header, ...(await fieldsOf(request))].some(isDeepJson)
      ? refusal(400, 'PT400', `The metadata is nested more than ${deepestNesting} deep.`)
      : next(request);
  };
}
