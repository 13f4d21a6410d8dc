import type { Catalogue } from './catalogue';

const scalars: [RegExp, string][] = [
  [/^bool$/, 'boolean'],
  [/^(int[248]|float[48]|numeric)$/, 'number'],
  [/^(bytea|bpchar|varchar|text|citext|uuid|date|interval|time(stamp)?(tz)?)$/, 'string'],
  [/^jsonb?$/, 'Json'],
  [/^void$/, 'undefined'],
  [/^record$/, 'Record<string, unknown>'],
];

export const quote = (value: unknown) => JSON.stringify(value);

export const member = (name: string, type: string, isOptional = false) =>
  `${quote(name)}${isOptional ? '?' : ''}: ${type}`;

export const objectOf = (members: string[]) =>
  members.length > 0 ? `{\n${members.join('\n')}\n}` : '{ [_ in never]: never }';

export const orNull = (type: string) => (type === 'unknown' ? type : `${type} | null`);

/** The TypeScript for the JSON that the API gives a PostgreSQL type. */
export function renderType(catalogue: Catalogue, id: number): string {
  const type = catalogue.types.find((candidate) => candidate.id === id);
  if (!type) return 'unknown';
  const inSection = (section: string) =>
    type.isPublic ? `Database['public']['${section}'][${quote(type.name)}]` : undefined;
  const rowIn = (section: string) => inSection(section)?.concat("['Row']") ?? 'unknown';

  switch (type.kind) {
    case 'array':
      return `(${renderType(catalogue, type.inner)})[]`;
    case 'domain':
      return renderType(catalogue, type.inner);
    case 'enum':
      return inSection('Enums') ?? type.labels.map(quote).join(' | ');
    case 'composite':
      return inSection('CompositeTypes') ?? 'unknown';
    case 'table':
      return rowIn('Tables');
    case 'view':
      return rowIn('Views');
    case 'scalar':
      return scalars.find(([pattern]) => pattern.test(type.name))?.[1] ?? 'unknown';
  }
}
