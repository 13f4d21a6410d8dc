import { useHost } from '@efie/contract';
import { Alert } from '@efie/shared-ui';
import type { Conversation, Writing } from '../types';
import { WritingForm } from '../writing/writing-form';
import { useSendReplyMutation } from './conversation-api';

const withoutReplies = {
  closed: 'This conversation is closed, because the other account is no longer active.',
  suspended: 'Your account is suspended, so you cannot send messages.',
};

export function ReplyBox({ conversation }: { conversation: Conversation }) {
  const { id, state, isFromVisitor, senderEmail } = conversation;
  const { toast } = useHost();
  const [sendReply] = useSendReplyMutation();

  async function send({ requestKey, message }: Writing) {
    await sendReply({ request_key: requestKey, message, conversation_id: id }).unwrap();
    toast.success('Message sent successfully');
  }

  if (conversation.hasOtherLeft) {
    return <Alert>This conversation is closed, because they have closed their account.</Alert>;
  }
  if (state !== 'open') return <Alert>{withoutReplies[state]}</Alert>;
  return (
    <WritingForm
      draftName={`reply ${id}`}
      label="Your reply"
      hint={
        isFromVisitor
          ? `They wrote without an account, so your reply goes by email to ${senderEmail}.`
          : undefined
      }
      submitLabel="Send Reply"
      onSend={send}
    />
  );
}
