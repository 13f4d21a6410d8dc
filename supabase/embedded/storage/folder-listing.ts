import { z } from 'zod';
import { parseJson, replaceJson, type Handler } from '../handler';

const optionsSchema = z.object({
  prefix: z.string().default(''),
  search: z.string().default(''),
  limit: z.int().min(1).default(100),
  offset: z.int().min(0).default(0),
  sortBy: z
    .object({
      column: z.enum(['name', 'created_at', 'updated_at', 'last_accessed_at']).default('name'),
      order: z.enum(['asc', 'desc']).default('asc'),
    })
    .prefault({}),
});

const objectSchema = z.object({
  name: z.string(),
  id: z.string(),
  created_at: z.string().nullable(),
  updated_at: z.string().nullable(),
  last_accessed_at: z.string().nullable(),
  metadata: z.unknown(),
});

const folderEntry = (name: string) => ({
  name,
  id: null,
  created_at: null,
  updated_at: null,
  last_accessed_at: null,
  metadata: null,
});

function entriesOf(folder: string, objects: z.infer<typeof objectSchema>[]) {
  const inside = objects
    .filter(({ name }) => name.startsWith(folder))
    .map((object) => ({ ...object, name: object.name.slice(folder.length) }));
  const subfolders = new Set(inside.flatMap(({ name }) => /^[^/]+(?=\/)/.exec(name) ?? []));
  return [...[...subfolders].map(folderEntry), ...inside.filter(({ name }) => !name.includes('/'))];
}

/** Lite lists every path under a prefix; Supabase lists one folder's subfolders and then its files. */
export function listOneFolder(next: Handler): Handler {
  return async (request) => {
    const isListing =
      request.method === 'POST' && request.path.startsWith('/storage/v1/object/list/');
    if (!isListing) return next(request);

    const { data: options, error } = optionsSchema.safeParse(parseJson(request.body.toString()));
    if (!options) {
      const message = z.prettifyError(error);
      return Response.json(
        { statusCode: '400', error: 'InvalidRequest', message },
        { status: 400 },
      );
    }
    const { prefix, search, limit, offset, sortBy } = options;
    const folder = prefix && prefix.replace(/\/?$/, '/');
    const body = Buffer.from(JSON.stringify({ prefix: folder, sortBy }));
    const response = await next({ ...request, body });
    if (!response.ok) return response;

    const entries = entriesOf(folder, z.array(objectSchema).parse(await response.json()));
    const found = entries.filter(({ name }) => name.toLowerCase().startsWith(search.toLowerCase()));
    return replaceJson(response, found.slice(offset, offset + limit));
  };
}
