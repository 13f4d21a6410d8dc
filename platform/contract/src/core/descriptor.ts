import type { Declaration, WidgetDeclaration } from './declaration';

export const iconElements = [
  'circle',
  'ellipse',
  'line',
  'path',
  'polygon',
  'polyline',
  'rect',
] as const;

/** One SVG element of a 24 px outline icon, with its attributes. */
export type IconShape = [(typeof iconElements)[number], Record<string, string>];

export interface DescribedWidget extends WidgetDeclaration {
  /** The drawing of `icon`, so that the slot's owner needs no copy of it and no new release. */
  iconShapes?: IconShape[];
}

/** A release as the build describes it in `descriptor.json`: the declaration plus its files. */
export interface Descriptor extends Required<Declaration<string, string>> {
  format: 1;
  app: string;
  release: string;
  /** The federation container's name, which no other release has. */
  container: string;
  /** Without it, the container takes the Module Federation 2 runtime from the shell. */
  isStandalone?: boolean;
  widgets: DescribedWidget[];
  /** The files that start the app: a remote's container, or the shell's script, styles and font. */
  entry: string[];
  /** The files that each exposed module needs before it can render. */
  modules: Record<string, string[]>;
  /** Every file of the release, with its subresource-integrity hash. */
  files: Record<string, string>;
  /** A remote's version range for the contract and each shared library. */
  requires: Record<string, string>;
  /** The shell's version of the contract and each shared library. */
  provides: Record<string, string>;
  /** What a remote's code imports from the router and the contract, by module. */
  usesExports?: Record<string, string[]>;
  /** What the shell's copies of them export. */
  providesExports?: Record<string, string[]>;
}

/** What is live. */
export interface Registry {
  revision: number;
  shell: Descriptor;
  remotes: Descriptor[];
  /** The route patterns of the apps that are switched off. */
  unavailable?: string[];
}

export const unavailableTitle = 'Temporarily Unavailable';

/** Where a tab asks which release may stand in for one that will not load. */
export const fallbackPath = '/_fallback';

export const shellApp = 'shell';

/** The name that an app's schema files and migrations go by. */
export const teamOf = (app: string) => (app === shellApp ? 'platform' : app);

export function releaseUrl({ app, release }: Pick<Descriptor, 'app' | 'release'>, file = '') {
  return `/releases/${app}/${release}/${file}`;
}

/** Everything to fetch, in one round trip, for an exposed module to render. */
export function filesFor(descriptor: Descriptor, module: string): string[] {
  return [...descriptor.entry, ...(descriptor.modules[module] ?? [])];
}
