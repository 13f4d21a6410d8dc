import { useHost } from '@efie/contract';
import { Button, Dialog } from '@efie/shared-ui';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { Writing } from '../types';
import { WritingForm } from '../writing/writing-form';
import { usePublishAnnouncementMutation } from './announcement-api';

export function PublishButton() {
  const { toast } = useHost();
  const [isWriting, setWriting] = useState(false);
  const [publishAnnouncement] = usePublishAnnouncementMutation();

  async function publish({ requestKey, heading, message }: Writing) {
    await publishAnnouncement({ request_key: requestKey, title: heading, message }).unwrap();
    setWriting(false);
    toast.success('Announcement published');
  }

  return (
    <>
      <Button icon={Plus} onClick={() => setWriting(true)}>
        New announcement
      </Button>
      <Dialog open={isWriting} onClose={() => setWriting(false)} title="New announcement">
        <WritingForm
          draftName="announcement"
          heading={{ label: 'Title' }}
          hint="Every member sees it at once in their Messages. It is not emailed."
          submitLabel="Publish"
          failure="Failed to publish the announcement"
          onSend={publish}
        />
      </Dialog>
    </>
  );
}
