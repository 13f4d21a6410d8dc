import { z } from 'zod';

/** PostgREST's table of SQLSTATEs and their classes. The first match wins, and the rest are 400. */
const statuses: [RegExp, number][] = [
  [/^(23503|23505)/, 409],
  [/^25006/, 405],
  [/^(42883|42P01)/, 404],
  [/^P0001/, 400],
  // PostgREST says 500, but what is too deep or too long for PostgreSQL is the caller's.
  [/^54/, 413],
  [/^(0L|0P|28|42501)/, 403],
  [/^(09|25|2D|38|39|3B|40|42P17|53400|55|57|58|F0|HV|P0|PT|XX)/, 500],
  [/^(08|53)/, 503],
];

const databaseErrorSchema = z.object({
  severity: z.string(),
  code: z.string().length(5),
  message: z.string(),
  detail: z.string().optional(),
  hint: z.string().optional(),
});

function statusOf(code: string, isVisitor: boolean) {
  if (/^PT[2-5]\d\d$/.test(code)) return Number(code.slice(2));
  if (code === '42501' && isVisitor) return 401;
  return statuses.find(([pattern]) => pattern.test(code))?.[1] ?? 400;
}

/** Gives null for what Lite handles well: its own errors, and a `PGRST` that spells out a response. */
export function databaseErrorResponse(error: unknown, isVisitor: boolean) {
  const { data } = databaseErrorSchema.safeParse(error);
  if (!data || data.code === 'PGRST') return null;

  const { code, message, detail = null, hint = null } = data;
  // A text search with too many operators is reported as an internal error.
  const status = message.startsWith('tsquery stack') ? 400 : statusOf(code, isVisitor);
  if (status >= 500) console.error(`Database error ${code}: ${message}`);
  return Response.json({ code, details: detail, hint, message }, { status });
}
