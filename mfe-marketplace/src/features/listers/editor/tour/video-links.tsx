import { Button, IconButton, TextField } from '@efie/shared-ui';
import { Trash2, Video } from 'lucide-react';
import styles from '../editor.module.css';
import { Row } from '../fields';
import { useListingForm } from '../form-context';
import { readVideo } from '../values/read-groups';

const mostVideos = 5;

export function VideoLinks() {
  const { values, errors, change, leave } = useListingForm();
  const { videos } = values;

  return (
    <>
      {videos.map((video, index) => {
        const { problem } = readVideo(video);
        const set = (part: Partial<typeof video>) =>
          change({
            videos: videos.map((other) => (other === video ? { ...video, ...part } : other)),
          });
        return (
          <Row key={index}>
            <TextField
              // The form moves the focus to the first control of this name.
              name={problem ? 'videos' : undefined}
              type="url"
              label={`Video ${index + 1} link`}
              hint="From YouTube, Vimeo or another site."
              className={styles.wide}
              error={errors.videos && problem}
              value={video.url}
              onChange={({ target }) => set({ url: target.value })}
              onBlur={() => leave('videos')}
              suffix={
                <IconButton
                  label={`Remove video ${index + 1}`}
                  icon={Trash2}
                  onClick={() => change({ videos: videos.filter((other) => other !== video) })}
                />
              }
            />
            <TextField
              label={`Video ${index + 1} title`}
              optional
              maxLength={120}
              value={video.title}
              onChange={({ target }) => set({ title: target.value })}
            />
          </Row>
        );
      })}
      {videos.length < mostVideos && (
        <Button
          variant="secondary"
          icon={Video}
          className={styles.alone}
          onClick={() => change({ videos: [...videos, { url: '', title: '' }] })}
        >
          Add a video link
        </Button>
      )}
    </>
  );
}
