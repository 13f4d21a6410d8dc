// The shell provides this module to every remote at run time, so its exports only grow.
export type * from './catalogue/links.types';
export type * from './catalogue/slots.types';
export { mayEnter, pageArguments, queryObject, sameSitePath } from './core';
export type { AuthState, Declaration, PageData, Role, SiteConfig, User } from './core';
export type * from './host';
export { privateStoragePrefix } from './private-storage';
export { HostContext, useHost } from './react/host-context';
export { Slot, useSlot } from './react/slot';
export { useAuth } from './react/use-auth';
export { usePageTitle } from './react/use-page-title';
export { userChanged } from './state/create-app-store';
export { createWithStore } from './state/create-with-store';
export { keepLive } from './state/keep-live';
export { pageQuery, rpc, supabaseQuery } from './state/supabase-query';
export type { QueryError, SupabaseCall } from './state/supabase-query';
