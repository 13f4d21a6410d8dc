import { useHost } from '@efie/contract';
import { ButtonLink } from '@efie/shared-ui';
import { ExternalLink } from 'lucide-react';
import { DetailSection } from '../../../../shared/listing/detail-section';
import type { ListingVideo } from '../../../../shared/listing/types';
import { VideoPlayer } from './video-player';
import { videoSource } from './video-source';

export function Videos({ videos, poster }: { videos: ListingVideo[]; poster?: string }) {
  const { config } = useHost();
  const shown = videos.flatMap(({ url, title }, index) => {
    const source = videoSource(url, config);
    return source ? [{ source, title: title ?? `Video ${index + 1}` }] : [];
  });
  if (shown.length === 0) return null;

  return (
    <DetailSection title="Virtual Tours">
      {shown.map(({ source, title }, index) =>
        source.kind === 'link' ? (
          <ButtonLink
            key={index}
            href={source.url}
            target="_blank"
            icon={ExternalLink}
            variant="secondary"
          >
            {title} on {new URL(source.url).hostname}
          </ButtonLink>
        ) : (
          <VideoPlayer key={index} source={source} title={title} poster={poster} />
        ),
      )}
    </DetailSection>
  );
}
