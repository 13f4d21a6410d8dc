/** Lite's own answer for auth leaves out headers that supabase-js sends. */
export function preflight({ headers }: Request) {
  return new Response(null, {
    status: 204,
    headers: {
      'access-control-allow-methods': 'GET, HEAD, POST, PUT, PATCH, DELETE',
      'access-control-allow-headers': headers.get('access-control-request-headers') ?? '',
      'access-control-max-age': '7200',
    },
  });
}

/** Any site may call the API, as on hosted Supabase. No cookie goes along, and none signs anyone in. */
export function allowAnyOrigin(response: Response) {
  const allowed = new Response(response.body, response);
  allowed.headers.set('access-control-allow-origin', '*');
  allowed.headers.set('access-control-expose-headers', '*');
  return allowed;
}
