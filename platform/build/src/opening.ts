import type { Declaration } from '@efie/contract/core';
import { basename } from 'node:path';

/** The name in the release of what an opening's module is drawn into. */
export const openingFile = (module: string) => `${basename(module)}.html`;

/** Each opening that an app declares, by its file. */
export function openingsOf({ opening, routes }: Declaration): Map<string, string> {
  const guarded = routes.find((route) => route.opening && route.access);
  if (guarded)
    throw new Error(`${guarded.path} cannot have an opening: it is not open to everyone.`);

  const openings = new Map<string, string>();
  for (const module of [opening, ...routes.map((route) => route.opening)]) {
    if (!module) continue;
    const file = openingFile(module);
    const other = openings.get(file) ?? module;
    if (other !== module)
      throw new Error(`The openings ${other} and ${module} need different names.`);
    openings.set(file, module);
  }
  return openings;
}

/** Refuses what would look or behave wrongly in a page that has only the app's stylesheets. */
export function checkOpening(
  module: string,
  html: string,
  { app, styles }: Record<'app' | 'styles', string>,
) {
  const classes = [...html.matchAll(/ class="(.*?)"/g)].flatMap(([, names = '']) =>
    names.split(' '),
  );
  const unstyled = classes.find(
    (name) => name.startsWith(`${app}-`) && !styles.includes(`.${name}`),
  );
  const control = /<(a|button|input|select|textarea)[ >]/.exec(html)?.[1];

  const fault =
    (html.includes(' style="') && 'a style attribute, which the content policy forbids') ||
    (control && `a control, <${control}>, which would do nothing`) ||
    (unstyled && `the class ${unstyled}, whose stylesheet no page imports`);
  if (fault) throw new Error(`The opening ${module} has ${fault}.`);
}
