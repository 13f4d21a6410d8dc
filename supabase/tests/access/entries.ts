import type { Database } from '../../types/database';
import type { Caller } from './callers';

type Relations = Database['public']['Tables'] & Database['public']['Views'];
type Functions = Database['public']['Functions'];
type RowOf<Name extends keyof Relations> = Partial<Record<keyof Relations[Name]['Row'], unknown>>;
type OtherTable = `${'private' | 'auth' | 'storage'}.${string}`;

export type Row = Record<string, unknown>;

/** By table, and planted in the order written. */
export type Rows = { [Name in keyof Relations]?: RowOf<Name> | RowOf<Name>[] } & {
  [name: OtherTable]: Row | Row[];
};

/** A table, and what every row that changed in it must hold. */
type Effect =
  { [Name in keyof Relations]: [Name, RowOf<Name>] }[keyof Relations] | [OtherTable, Row];

interface Situation {
  /** Tells apart several entries for one object. */
  when?: string;
  /** Rows that are needed besides the world's. */
  given?: Rows;
}

/** An operation that is left out is refused to everyone. */
type Operations = Partial<Record<'select' | 'insert' | 'update' | 'delete', Caller[]>>;

export interface TableRules<Columns = Row> extends Situation, Operations {
  /** Planted unless it exists. An insert sends those of its columns that the caller is granted. */
  row: Columns;
  /** What an update sends. */
  change: Columns;
}

/** The operations are on a file in the owner's folder, and `select` is listing it. */
export interface BucketRules extends Situation, Operations {
  download?: Caller[];
  /** Who may upload into a folder of their own. */
  ownFolder?: Caller[];
}

/** What a call does for those who are allowed, and for nobody else. */
type Proof =
  | { reveals: string | ((answer: unknown, callerId: string) => boolean) }
  | { writes: Effect }
  | { removes: Effect };

export type FunctionRules<Arguments = unknown> = Situation &
  Proof & {
    /** Who is granted `execute`. Members are those who are signed in. */
    openTo: 'visitors' | 'members' | 'service';
    args?: Arguments;
    allowed?: Caller[];
    /** Why this call is one that even a suspended user may make. */
    despiteSuspension?: string;
    /** It needs the owner's listing to be public, which it is not while they are suspended. */
    isPublicView?: boolean;
    /** Why this write, though only admins may make it, is not one for their log. */
    unlogged?: string;
  };

export type TableEntry = TableRules & { kind: 'table' | 'view'; name: string };
export type BucketEntry = BucketRules & { kind: 'bucket'; name: string };
export type FunctionEntry = FunctionRules & { kind: 'function'; name: string };
export type Entry = TableEntry | BucketEntry | FunctionEntry;

export const table = <Name extends keyof Relations>(
  name: Name,
  rules: TableRules<RowOf<Name>>,
): Entry => ({ kind: 'table', name, ...rules });

/** A view's `row` is not planted: it picks out a row that `given` or the world puts there. */
export const view: typeof table = (name, rules) => ({ kind: 'view', name, ...rules });

export const bucket = (name: string, rules: BucketRules): Entry => ({
  kind: 'bucket',
  name,
  ...rules,
});

export const call = <Name extends keyof Functions>(
  name: Name,
  rules: FunctionRules<Functions[Name]['Args']>,
): Entry => ({ kind: 'function', name, ...rules });

export const titleOf = ({ kind, name, when }: Entry) =>
  `${kind} ${name}${when ? ` (${when})` : ''}`;
