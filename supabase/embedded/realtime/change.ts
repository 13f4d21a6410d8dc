import { z } from 'zod';

export const changeSchema = z.object({
  schema: z.string(),
  table: z.string(),
  type: z.enum(['INSERT', 'UPDATE', 'DELETE']),
  key: z.record(z.string(), z.unknown()),
});

export type Change = z.infer<typeof changeSchema>;
export type Table = Pick<Change, 'schema' | 'table'>;

export const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;
export const relationOf = ({ schema, table }: Table) => `${quoted(schema)}.${quoted(table)}`;
