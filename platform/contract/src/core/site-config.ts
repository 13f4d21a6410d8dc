/** What an admin has chosen on screen. Pictures are paths on the site. */
export interface SiteChoices {
  logoUrl?: string;
  iconUrl?: string;
  /** As `#0f4d3a`. */
  colour?: string;
  headline?: string;
  listsByInvitation?: boolean;
}

/** The public settings, read at run time and served at `/config.json`. */
export interface SiteConfig extends SiteChoices {
  siteName: string;
  siteUrl: string;
  /** E.164. */
  phone: string;
  email: string;
  address: string;
  supabaseUrl: string;
  supabaseKey: string;
  /** A Leaflet address template and its plain-text credit; null when tiles are switched off. */
  mapTiles: { url: string; attribution: string } | null;
  /** The origins whose videos may be played in the page. Link to any other. */
  videoOrigins: string[];
  /** The live chat widget's script, and every origin that it may use. Absent when there is none. */
  chat?: { script: string; origins: string[] };
  googleSignIn: boolean;
  /** The path of the local inbox, when mail goes there and this visitor may read it. */
  inboxPath: string | null;
}

export function documentTitle(title: string, { siteName }: Pick<SiteConfig, 'siteName'>) {
  return `${title} | ${siteName}`;
}
