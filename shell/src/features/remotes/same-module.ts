import type { Descriptor } from '@efie/contract/core';

const placesOf = ({ routes, widgets }: Descriptor) => [
  ...routes.map(({ path, module }) => ({ place: path, module })),
  ...widgets.map(({ slot, id, module }) => ({ place: `${slot} ${id}`, module })),
];

/** The module that fills the same route or slot in another release, where it may have moved. */
export function sameModuleIn(other: Descriptor, original: Descriptor, module: string) {
  const wanted = placesOf(original).filter((each) => each.module === module);
  return placesOf(other).find(({ place }) => wanted.some((each) => each.place === place))?.module;
}
