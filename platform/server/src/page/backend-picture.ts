import type { SiteConfig } from '@efie/contract/core';

/** The address of a picture that a page function names, unless it names none or nonsense. */
export const backendPicture = (path: string | null | undefined, { supabaseUrl }: SiteConfig) =>
  path && URL.canParse(path, supabaseUrl) ? new URL(path, supabaseUrl).href : undefined;
