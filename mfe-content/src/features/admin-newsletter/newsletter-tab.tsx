import { privateStoragePrefix, useHost, rpc } from '@efie/contract';
import {
  Button,
  Card,
  draftStorage,
  FormDialog,
  Pending,
  pluralise,
  storableText,
  TabHeading,
  TextArea,
  TextField,
} from '@efie/shared-ui';
import { Send } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../api';
import { withStore } from '../../with-store';
import styles from './newsletter-tab.module.css';

const blank = { subject: '', body: '' };
type Issue = typeof blank;

const { readDraft, writeDraft } = draftStorage(privateStoragePrefix);

const { useNewsletterAudienceQuery, useSendNewsletterMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    newsletterAudience: build.query({ query: rpc('newsletter_audience'), keepUnusedDataFor: 0 }),
    sendNewsletter: build.mutation({ query: rpc('send_newsletter') }),
  }),
});

function IssueForm({ readers }: { readers: number }) {
  const { toast } = useHost();
  const [issue, setIssue] = useState(() => ({
    ...blank,
    ...readDraft<Issue>('newsletter')?.values,
  }));
  const [isAsking, setAsking] = useState(false);
  const [send] = useSendNewsletterMutation();
  const audience = pluralise(readers, 'subscriber');

  function change(next: Issue) {
    setIssue(next);
    writeDraft('newsletter', next, '');
  }

  return (
    <Card>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          setAsking(true);
        }}
      >
        <TextField
          label="Subject"
          required
          maxLength={200}
          value={issue.subject}
          onChange={({ target }) => change({ ...issue, subject: target.value })}
        />
        <TextArea
          label="Message"
          hint="Plain text. An unsubscribe link is added for you."
          required
          rows={10}
          maxLength={10_000}
          value={issue.body}
          onChange={({ target }) => change({ ...issue, body: target.value })}
        />
        <Button type="submit" icon={Send} disabled={readers === 0}>
          {readers === 0 ? 'No subscribers yet' : `Send to ${audience}`}
        </Button>
      </form>
      {isAsking && (
        <FormDialog
          title="Send this newsletter?"
          confirm="Send"
          onSubmit={() =>
            send({ subject: storableText(issue.subject), body: storableText(issue.body) })
          }
          onDone={() => {
            change(blank);
            toast.success('The newsletter is on its way.');
          }}
          onClose={() => setAsking(false)}
        >
          <p>
            <strong>{issue.subject}</strong> will go to {audience}, and cannot be called back.
          </p>
        </FormDialog>
      )}
    </Card>
  );
}

function NewsletterTab() {
  const { data, ...query } = useNewsletterAudienceQuery(undefined);
  return (
    <>
      <TabHeading
        title="Newsletter"
        lead="It goes to confirmed addresses, and to members who have asked for it."
      />
      {data ? <IssueForm readers={data.readers} /> : <Pending query={query} height="24rem" />}
    </>
  );
}

export default withStore(NewsletterTab);
