import type { Catalogue, DatabaseFunction } from './catalogue';
import { member, objectOf, quote, renderType } from './render-type';

function renderSignature(catalogue: Catalogue, definition: DatabaseFunction) {
  const { parameters, defaultCount, returns, returnsSet } = definition;
  const inputs = parameters.filter(({ mode }) => 'ibv'.includes(mode));
  const outputs = parameters.filter(({ mode }) => 'obt'.includes(mode));

  const argumentMembers = inputs.map(({ name, type }, position) =>
    member(name, renderType(catalogue, type), position >= inputs.length - defaultCount),
  );
  const result =
    outputs.length > 0
      ? objectOf(outputs.map(({ name, type }) => member(name, renderType(catalogue, type))).sort())
      : renderType(catalogue, returns);

  return objectOf([
    member('Args', inputs.length > 0 ? objectOf(argumentMembers.sort()) : 'never'),
    member(
      'Returns',
      returnsSet ? `(${result})[]` : result.replace(/^Json$/, `Answer<${quote(definition.name)}>`),
    ),
  ]);
}

export function renderFunctions(catalogue: Catalogue) {
  const names = new Set(catalogue.functions.map(({ name }) => name));
  return objectOf(
    [...names].map((name) => {
      const overloads = catalogue.functions.filter((definition) => definition.name === name);
      return member(name, overloads.map((each) => renderSignature(catalogue, each)).join(' | '));
    }),
  );
}
