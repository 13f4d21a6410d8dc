import type { Host, LiveWidget } from '@efie/contract';
import { buildLink, type Registry } from '@efie/contract/core';

export function linkResolver({ remotes }: Registry): Host['link'] {
  return (name, parameters) => {
    const pattern = remotes.find(({ links }) => links[name])?.links[name];
    return pattern && buildLink(pattern, parameters);
  };
}

export function widgetsFor({ remotes }: Registry, slot: string): LiveWidget[] {
  return remotes
    .flatMap(({ app, widgets }) => widgets.map((widget) => ({ ...widget, app })))
    .filter((widget) => widget.slot === slot)
    .sort((first, second) => first.order - second.order);
}
