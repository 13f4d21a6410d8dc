export type Query = <Row>(sql: string) => Promise<Row[]>;

export interface PostgresType {
  id: number;
  name: string;
  isPublic: boolean;
  /** The element of an array, or the base of a domain. */
  inner: number;
  kind: 'array' | 'domain' | 'enum' | 'composite' | 'table' | 'view' | 'scalar';
  labels: string[];
}

export interface Column {
  /** The row type of the table, view or composite type that has the column. */
  owner: number;
  name: string;
  type: number;
  isNullable: boolean;
  hasDefault: boolean;
  isGenerated: boolean;
  /** The words that a check of this column alone allows. */
  choices: string[];
}

interface Relationship {
  owner: number;
  foreignKeyName: string;
  columns: string[];
  isOneToOne: boolean;
  referencedRelation: string;
  referencedColumns: string[];
}

export interface DatabaseFunction {
  name: string;
  returns: number;
  returnsSet: boolean;
  defaultCount: number;
  parameters: { name: string; type: number; mode: 'i' | 'o' | 'b' | 'v' | 't' }[];
}

const types = `
  select
    pg_type.oid::int as id,
    typname as name,
    typnamespace = 'public'::regnamespace as "isPublic",
    greatest(typelem, typbasetype)::int as inner,
    case
      when typtype = 'd' then 'domain'
      when typtype = 'e' then 'enum'
      when typcategory = 'A' then 'array'
      when relkind = 'c' then 'composite'
      when relkind in ('r', 'p', 'f') then 'table'
      when relkind in ('v', 'm') then 'view'
      else 'scalar'
    end as kind,
    array(
      select enumlabel::text from pg_enum where enumtypid = pg_type.oid order by enumsortorder
    ) as labels
  from pg_type
  left join pg_class on pg_class.oid = typrelid
  order by typname
`;

const columns = `
  select
    reltype::int as owner,
    attname as name,
    atttypid::int as type,
    not (attnotnull or typnotnull) as "isNullable",
    atthasdef or attidentity <> '' as "hasDefault",
    attgenerated <> '' or attidentity = 'a' as "isGenerated",
    array(
      select (regexp_matches(check_text, '''([^'']*)''', 'g'))[1]
      from pg_constraint, pg_get_constraintdef(pg_constraint.oid) as check_text
      where (conrelid, conkey) = (attrelid, array[attnum])
        and starts_with(check_text, format('CHECK ((%I = ANY (ARRAY[', attname))
    ) as choices
  from pg_attribute
  join pg_class on pg_class.oid = attrelid
  join pg_type on pg_type.oid = atttypid
  where relnamespace = 'public'::regnamespace
    and attnum > 0
    and not attisdropped
  order by attname
`;

const columnNames = (relation: string, numbers: string) => `
  array(
    select attname::text
    from unnest(${numbers}) with ordinality as key (number, position)
    join pg_attribute on attrelid = ${relation} and attnum = number
    order by position
  )
`;

const relationships = `
  select
    source.reltype::int as owner,
    conname as "foreignKeyName",
    ${columnNames('conrelid', 'conkey')} as columns,
    exists (
      select
      from pg_constraint as uniqueness
      where uniqueness.conrelid = source.oid
        and uniqueness.contype in ('p', 'u')
        and uniqueness.conkey <@ foreign_key.conkey
    ) as "isOneToOne",
    target.relname as "referencedRelation",
    ${columnNames('confrelid', 'confkey')} as "referencedColumns"
  from pg_constraint as foreign_key
  join pg_class as source on source.oid = conrelid
  join pg_class as target on target.oid = confrelid
  where source.relnamespace = 'public'::regnamespace
    and target.relnamespace = 'public'::regnamespace
  order by conname
`;

const functions = `
  select
    proname as name,
    prorettype::int as returns,
    proretset as "returnsSet",
    pronargdefaults as "defaultCount",
    array(
      select jsonb_build_object(
        'name', coalesce(name, ''), 'type', type::int, 'mode', coalesce(mode, 'i')
      )
      from unnest(coalesce(proallargtypes, proargtypes::oid[]), proargnames, proargmodes)
        as parameter (type, name, mode)
    ) as parameters
  from pg_proc
  where pronamespace = 'public'::regnamespace
    and prokind = 'f'
    and prorettype not in ('trigger'::regtype, 'event_trigger'::regtype)
  order by proname, pg_get_function_identity_arguments(oid)
`;

export async function readCatalogue(query: Query) {
  return {
    types: await query<PostgresType>(types),
    columns: await query<Column>(columns),
    relationships: await query<Relationship>(relationships),
    functions: await query<DatabaseFunction>(functions),
  };
}

export type Catalogue = Awaited<ReturnType<typeof readCatalogue>>;
