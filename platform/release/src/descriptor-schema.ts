import {
  accessLevels,
  iconElements,
  type ArgumentSource,
  type Descriptor,
} from '@efie/contract/core';
import { z } from 'zod';

// Names become parts of paths and addresses, so none may hold a slash or start with a dot.
export const appName = z.string().regex(/^[a-z][a-z0-9-]{0,39}$/);
export const fileName = z.string().regex(/^\w[\w.-]{0,159}$/);
export const releaseId = fileName;

const path = z
  .string()
  .max(200)
  .regex(/^\/(?![/\\])/, 'must be a path on this site');
const versionedName = z.string().regex(/^[\w.-]+@\d+$/, 'must end in a version, such as @1');
const access = z.enum(accessLevels).optional();
const argumentSource = z.custom<ArgumentSource>(
  (value) => typeof value === 'string' && /^(query|query\.\w+|path\.\w+)$/.test(value),
);

const functionName = z.string().regex(/^[a-z_]\w*$/);
const exportNames = z.record(z.string(), z.array(z.string()));

const route = z.object({
  path,
  title: z.string(),
  description: z.string().optional(),
  access,
  module: z.string(),
  budget: z.number().positive().optional(),
  data: z
    .object({
      function: functionName,
      arguments: z.record(z.string(), argumentSource).optional(),
    })
    .optional(),
  sitemap: z.union([z.object({ function: functionName }), z.literal(false)]).optional(),
  takesShares: z.boolean().optional(),
});

const navigationEntry = z.object({
  area: z.enum(['main', 'account', 'footer']),
  label: z.string(),
  to: path,
  order: z.number(),
  group: z.string().optional(),
  access,
  prominent: z.boolean().optional(),
});

// Another app draws these, so they may hold geometry and nothing else.
const iconShape = z.tuple([
  z.enum(iconElements),
  z.record(z.string().regex(/^(d|points|fill|width|height|r|[cr]?[xy][12]?)$/), z.string()),
]);

const widget = z.object({
  slot: versionedName,
  id: z.string().regex(/^[a-z][a-z0-9-]*$/, 'must be lower-case words with hyphens'),
  label: z.string(),
  module: z.string(),
  order: z.number(),
  reservedHeight: z.number().nonnegative(),
  icon: z.string().optional(),
  iconShapes: z.array(iconShape).optional(),
  access,
});

export const descriptorSchema: z.ZodType<Descriptor> = z
  .object({
    format: z.literal(1),
    app: appName,
    release: releaseId,
    container: z.string().regex(/^\w+$/),
    isStandalone: z.boolean().optional(),
    routes: z.array(route),
    redirects: z.array(z.object({ from: path, to: path })),
    navigation: z.array(navigationEntry),
    widgets: z.array(widget),
    slots: z.array(versionedName),
    links: z.record(versionedName, path),
    usesLinks: z.array(versionedName),
    migrations: z.array(z.string()),
    entry: z.array(fileName).min(1),
    modules: z.record(z.string(), z.array(fileName)),
    files: z.record(fileName, z.string().regex(/^sha256-[\w+/]{43}=$/)),
    requires: z.record(z.string(), z.string()),
    provides: z.record(z.string(), z.string()),
    usesExports: exportNames.optional(),
    providesExports: exportNames.optional(),
  })
  .refine(
    ({ entry, modules, files }) =>
      [...entry, ...Object.values(modules).flat()].every((file) => Object.hasOwn(files, file)),
    'every file that it loads must have a hash',
  )
  .refine(
    ({ routes, widgets, modules }) =>
      [...routes, ...widgets].every(({ module }) => Object.hasOwn(modules, module)),
    'every route and widget must name a module of the release',
  );
