import { useHost } from '@efie/contract';
import { Button, Dialog } from '@efie/shared-ui';
import { SquarePen } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { messagesPath } from '../boxes';
import type { Writing } from '../types';
import { useMessageAdminMutation } from './message-admin';
import { WritingForm } from './writing-form';

export function MessageAdminButton() {
  const { toast } = useHost();
  const navigate = useNavigate();
  const [open, setOpen] = useState(false);
  const [messageAdmin] = useMessageAdminMutation();

  async function send({ requestKey: request_key, heading, message }: Writing) {
    const id = await messageAdmin({ request_key, subject: heading, message }).unwrap();
    toast.success('Message sent successfully');
    await navigate(`${messagesPath}?conversation=${id}`);
  }

  return (
    <>
      <Button variant="secondary" icon={SquarePen} onClick={() => setOpen(true)}>
        Message the admin
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="Message the admin">
        <WritingForm
          draftName="message to the admin"
          heading={{ label: 'Subject', optional: true }}
          hint="The reply will appear under My Inquiries."
          submitLabel="Send Message"
          onSend={send}
        />
      </Dialog>
    </>
  );
}
