/** Lite lets any site call it, as hosted Supabase does. This adds the answers that the mends make. */
export function allowAnyOrigin(response: Response) {
  if (response.headers.has('access-control-allow-origin')) return response;
  const allowed = new Response(response.body, response);
  allowed.headers.set('access-control-allow-origin', '*');
  return allowed;
}
