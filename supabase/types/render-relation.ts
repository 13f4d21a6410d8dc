import type { Catalogue, Column, PostgresType } from './catalogue';
import { member, objectOf, orNull, quote, renderType } from './render-type';

function renderColumns(
  catalogue: Catalogue,
  relation: PostgresType,
  render: (column: Column, type: string) => string,
  hasChoices = false,
) {
  const columns = catalogue.columns.filter(({ owner }) => owner === relation.id);
  return objectOf(
    columns.map((column) => {
      const type =
        (hasChoices && column.choices.map(quote).join(' | ')) || renderType(catalogue, column.type);
      return render(column, column.isNullable ? orNull(type) : type);
    }),
  );
}

export const renderRow = (catalogue: Catalogue, relation: PostgresType) =>
  renderColumns(catalogue, relation, ({ name }, type) => member(name, type), true);

export const renderView = (catalogue: Catalogue, view: PostgresType) =>
  objectOf([member('Row', renderRow(catalogue, view)), member('Relationships', '[]')]);

export function renderTable(catalogue: Catalogue, table: PostgresType) {
  const insert = renderColumns(
    catalogue,
    table,
    ({ name, isGenerated, isNullable, hasDefault }, type) =>
      member(name, isGenerated ? 'never' : type, isNullable || hasDefault),
  );
  const relationships = catalogue.relationships.flatMap(({ owner, ...relationship }) =>
    owner === table.id
      ? objectOf(Object.entries(relationship).map(([name, value]) => member(name, quote(value))))
      : [],
  );

  return objectOf([
    member('Row', renderRow(catalogue, table)),
    member('Insert', insert),
    member('Update', `Partial<TablesInsert<${quote(table.name)}>>`),
    member('Relationships', `[${relationships.join(', ')}]`),
  ]);
}
