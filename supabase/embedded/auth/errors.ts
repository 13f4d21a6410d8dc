import { z } from 'zod';

/** The body that hosted Supabase sends, from which supabase-js takes `error.code`. */
export function authError(status: number, code: string, message: string) {
  return Response.json({ code: status, error_code: code, msg: message }, { status });
}

const errorSchema = z.object({ error_code: z.string().optional(), code: z.unknown() });

export async function authErrorCode(response: Response) {
  if (response.status !== 400) return undefined;
  const body: unknown = await response
    .clone()
    .json()
    .catch(() => undefined);
  const { data } = errorSchema.safeParse(body);
  return data?.error_code ?? data?.code;
}
