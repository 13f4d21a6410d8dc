import type { Database } from '@efie/supabase/types';
import type { SupabaseClient } from '@supabase/supabase-js';
import type { ComponentType } from 'react';
import type { LinkName, Links } from './catalogue/links.types';
import type { AuthState, DescribedWidget, FirstData, SiteConfig } from './core';

export type Supabase = SupabaseClient<Database>;

export interface LiveWidget extends DescribedWidget {
  app: string;
}

/** All that the shell gives a remote. */
export interface Host {
  config: SiteConfig;
  auth: {
    current: () => AuthState;
    subscribe: (listener: () => void) => () => void;
    /** Reads the user's name, picture and role again, after they have changed. */
    refresh: () => Promise<void>;
    /** Signs out and goes to the login page. */
    signOut: () => Promise<void>;
  };
  /** The site's only Supabase client. Its code loads after the first content, or when asked for. */
  supabase: () => Promise<Supabase>;
  /** The answer that came with the HTML, if the page first asked for was this app's. */
  firstData: FirstData | null;
  toast: Record<'success' | 'error', (message: string) => void>;
  reportError: (error: unknown) => void;
  /** The address of another team's page, or nothing when it is not live: leave the control out. */
  link: <Name extends LinkName>(name: Name, parameters: Links[Name]) => string | undefined;
  /** Replaces the route's title until it is called with nothing. */
  setTitle: (title: string | undefined) => void;
  widgetsFor: (slot: string) => LiveWidget[];
  /** Shows a widget within its own error boundary, deadline and reserved space. */
  Widget: ComponentType<{ widget: LiveWidget; props: object }>;
}
