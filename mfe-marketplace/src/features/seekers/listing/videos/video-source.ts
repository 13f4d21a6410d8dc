import type { SiteConfig } from '@efie/contract';

export interface VideoSource {
  /** A `file` plays in a video element and a `frame` in its host's player. A `link` leaves the site. */
  kind: 'file' | 'frame' | 'link';
  url: string;
}

type VideoConfig = Pick<SiteConfig, 'supabaseUrl' | 'videoOrigins'>;

const youTube =
  /^https:\/\/(?:youtu\.be\/|(?:www\.|m\.)?youtube\.com\/(?:watch\?(?:.*&)?v=|shorts\/|embed\/|live\/))([\w-]{11})/;
const vimeo = /^https:\/\/(?:www\.)?vimeo\.com\/(\d+)(?:\/([\da-f]+))?/;

/** People paste the address of a video's page, which its host refuses to show in a frame. */
function playerAddresses(address: string): string[] {
  const [, youTubeId] = youTube.exec(address) ?? [];
  if (youTubeId) {
    return ['youtube-nocookie', 'youtube'].map(
      (host) => `https://www.${host}.com/embed/${youTubeId}?autoplay=1`,
    );
  }
  const [, vimeoId, key] = vimeo.exec(address) ?? [];
  if (!vimeoId) return [address];
  return [`https://player.vimeo.com/video/${vimeoId}?autoplay=1${key ? `&h=${key}` : ''}`];
}

/** How to show a lister's video, or nothing when its address is not one to follow. */
export function videoSource(address: string, config: VideoConfig): VideoSource | undefined {
  if (address.startsWith('/storage/')) return { kind: 'file', url: address };
  let url: URL;
  try {
    url = new URL(address);
  } catch {
    return undefined;
  }
  if (url.protocol !== 'https:') return undefined;
  if (url.href.startsWith(new URL('/storage/', config.supabaseUrl).href)) {
    // Storage keeps the file private, and the site serves it at the same path.
    return { kind: 'file', url: url.pathname + url.search };
  }

  const player = playerAddresses(url.href).find((candidate) =>
    config.videoOrigins.includes(new URL(candidate).origin),
  );
  if (!player) return { kind: 'link', url: url.href };
  return { kind: /\.(mp4|webm|mov)$/i.test(url.pathname) ? 'file' : 'frame', url: player };
}
