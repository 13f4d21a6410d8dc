import { ErrorState, Picture } from '@efie/shared-ui';
import { Play } from 'lucide-react';
import { useState } from 'react';
import styles from './video-player.module.css';
import type { VideoSource } from './video-source';

interface VideoPlayerProps {
  source: VideoSource;
  title: string;
  poster?: string;
}

/** The player replaces the button that had focus. */
const takeFocus = (player: HTMLElement | null) => player?.focus();

/** Fetches nothing, and tells no video host of the visit, until the visitor presses play. */
export function VideoPlayer({ source, title, poster }: VideoPlayerProps) {
  const [state, setState] = useState<'waiting' | 'playing' | 'failed'>('waiting');
  const play = () => setState('playing');
  const player = { ref: takeFocus, src: source.url, title, className: styles.frame };

  if (state === 'failed') {
    return <ErrorState title="The video could not be played" headingLevel={3} onRetry={play} />;
  }
  if (state === 'waiting') {
    return (
      <button type="button" aria-label={`Play: ${title}`} className={styles.frame} onClick={play}>
        {poster && <Picture src={poster} alt="" className={styles.poster} />}
        <span className={styles.label}>
          <Play size={64} fill="currentColor" aria-hidden className={styles.play} />
          <span className={styles.title}>{title}</span>
        </span>
      </button>
    );
  }
  return source.kind === 'file' ? (
    <video {...player} controls autoPlay playsInline onError={() => setState('failed')} />
  ) : (
    <iframe
      {...player}
      allow="autoplay; fullscreen; picture-in-picture"
      sandbox="allow-scripts allow-same-origin allow-popups allow-presentation"
    />
  );
}
