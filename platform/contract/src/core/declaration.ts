import type { LinkName } from '../catalogue/links.types';
import type { SlotName } from '../catalogue/slots.types';
import type { Access } from './access';
import type { ArgumentSource } from './page-data';

/** A source file under the app's `src`, such as `./features/faq/faq-page`, with a default export. */
type ModulePath = string;

export interface RouteDeclaration {
  /** A React Router pattern: `/properties/:id`. */
  path: string;
  title: string;
  description?: string;
  access?: Access;
  module: ModulePath;
  /** The kB of brotli script, the shell's included, that the gate allows for hydrating it. */
  budget?: number;
  /** The database function whose answer the server writes into the page. */
  data?: { function: string; arguments?: Record<string, ArgumentSource> };
  /**
   * The database function that lists this pattern's pages for search engines, or `false` for an open
   * page that is personal: it is then neither listed, nor rendered on the server, nor cached. A fixed
   * path that is open to everyone is listed unasked.
   */
  sitemap?: { function: string } | false;
  /** The installed site opens this page with the text and photos that other apps share with it. */
  takesShares?: boolean;
}

export interface NavigationEntry {
  area: 'main' | 'account' | 'footer';
  label: string;
  to: string;
  order: number;
  /** Entries of any app that name the same group share a menu, or a column of the footer. */
  group?: string;
  access?: Access;
  /** Drawn as a button. */
  prominent?: boolean;
}

export interface WidgetDeclaration<Slot extends string = string> {
  slot: Slot;
  /** Tells apart one app's widgets in a slot, and names a tab in its address. */
  id: string;
  /** Names the widget when it cannot be shown, and on its tab. */
  label: string;
  module: ModulePath;
  order: number;
  /** Pixels held free until the widget arrives, so that the page does not jump. */
  reservedHeight: number;
  /** A Lucide icon's name, such as `calendar-check`, for its tab. */
  icon?: string;
  access?: Access;
}

/** What a remote says about itself in `src/descriptor.ts`. */
export interface Declaration<Link extends string = LinkName, Slot extends string = SlotName> {
  routes: RouteDeclaration[];
  redirects?: { from: string; to: string }[];
  navigation?: NavigationEntry[];
  /** What this app puts into the slots of others. */
  widgets?: WidgetDeclaration<Slot>[];
  /** The slots that this app's pages offer. */
  slots?: Slot[];
  /** The destinations that others may link to, each with its path pattern. */
  links?: Partial<Record<Link, string>>;
  /** The destinations of others that this app links to. */
  usesLinks?: Link[];
  /** Other teams' migrations that it needs, by file name without `.sql`. The build adds its own. */
  migrations?: string[];
}
