import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { readCatalogue, type PostgresType, type Query } from './catalogue';
import { renderFunctions } from './render-functions';
import { renderRow, renderTable, renderView } from './render-relation';
import { member, objectOf, quote } from './render-type';

export const typesFile = fileURLToPath(new URL('database.ts', import.meta.url));

const helpers = `
  type Public = Database['public'];
  type Relations = Public['Tables'] & Public['Views'];

  export type Tables<Name extends keyof Relations> = Relations[Name]['Row'];
  export type TablesInsert<Name extends keyof Public['Tables']> = Public['Tables'][Name]['Insert'];
  export type Enums<Name extends keyof Public['Enums']> = Public['Enums'][Name];
`;

/** Writes what `supabase gen types` writes, which itself needs Docker or Node 22. */
export async function generateTypes(query: Query) {
  const catalogue = await readCatalogue(query);
  const section = (kind: PostgresType['kind'], render: (type: PostgresType) => string) =>
    objectOf(
      catalogue.types
        .filter((type) => type.isPublic && type.kind === kind)
        .map((type) => member(type.name, render(type))),
    );
  const schema = objectOf([
    member(
      'Tables',
      section('table', (table) => renderTable(catalogue, table)),
    ),
    member(
      'Views',
      section('view', (view) => renderView(catalogue, view)),
    ),
    member('Functions', renderFunctions(catalogue)),
    member(
      'Enums',
      section('enum', ({ labels }) => labels.map(quote).join(' | ') || 'never'),
    ),
    member(
      'CompositeTypes',
      section('composite', (type) => renderRow(catalogue, type)),
    ),
  ]);

  const source = `// Generated from the migrations by \`npm run db:types\`. Do not edit.

    export type Json = string | number | boolean | null | { [key: string]: Json | undefined } | Json[];

    /** What each function that gives JSON answers. An app adds its own in \`src/answers.types.ts\`. */
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type
    export interface Answers {}
    type Answer<Name> = Name extends keyof Answers ? Answers[Name] : Json;

    export type Database = ${objectOf([member('public', schema)])};
    ${helpers}`;
  return format(source, { ...(await resolveConfig(typesFile)), filepath: typesFile });
}
