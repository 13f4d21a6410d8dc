// What the site server and the shell agree on about server rendering. They are released apart.
import type { Boot } from './boot';
import type { RouteDeclaration } from './declaration';

/** A release's server bundle, which only the renderer is given. */
export const serverFile = 'server.cjs';

/** Such a route is rendered on the server, listed for search engines and kept by a CDN. */
export const isPublicRoute = ({ access = 'everyone', sitemap }: RouteDeclaration) =>
  access === 'everyone' && sitemap !== false;

/** No public page has such a slot, so its widgets are never rendered on the server. */
export const isPrivateSlot = (slot: string) => /^(dashboard|admin)\./.test(slot);

/** A place in a page's markup for another app's widget, which is rendered by itself. */
export interface WidgetCall {
  /** Starts every id in the widget's markup. */
  id: string;
  app: string;
  module: string;
  props: object;
}

/** A widget's place holds this comment, whose text is the encoded call. */
export const widgetComment = /<!--widget ([^>]*)-->/g;
export const commentFor = (call: WidgetCall) =>
  `<!--widget ${encodeURIComponent(JSON.stringify(call))}-->`;

/** All that apps' server code is told. */
export interface RenderJob {
  /** The path and query. */
  address: string;
  boot: Boot;
  /** Without it, the job is the whole page. */
  widget?: WidgetCall;
}

/** Where the start script collects the buttons pressed and forms sent before hydration. */
export const pressesName = '__efiePresses';

/** In `localStorage`. The start script looks for it, so as not to offer a member the login. */
export const sessionKey = 'efie-session';
