import { useHost } from '@efie/contract';
import {
  Button,
  ButtonLink,
  Pending,
  RecordAction,
  RecordCard,
  SampleBadge,
  TabHeading,
} from '@efie/shared-ui';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { withStore } from '../../with-store';
import { aboutApi, type Entry, type EntryKind } from '../about/about-api';
import styles from './about-tab.module.css';
import { useRemoveEntryMutation } from './entries-api';
import { EntryDialog, type Editing } from './entry-dialog';
import { kinds } from './kinds';

function EntryCard({ entry, onEdit }: { entry: Entry; onEdit: () => void }) {
  const { toast } = useHost();
  const [remove] = useRemoveEntryMutation();
  const { id, title, caption, body, is_sample } = entry;
  return (
    <RecordCard
      title={title}
      facts={[caption]}
      badges={is_sample && <SampleBadge />}
      actions={
        <>
          <Button
            variant="secondary"
            size="small"
            icon={Pencil}
            aria-label={`Edit: ${title}`}
            onClick={onEdit}
          >
            Edit
          </Button>
          <RecordAction
            danger
            label="Remove"
            about={title}
            icon={Trash2}
            question="Remove this from the site?"
            act={() => remove(id)}
            done="Removed."
            toast={toast}
          >
            <p>
              <strong>{title}</strong> will be deleted.
            </p>
          </RecordAction>
        </>
      }
    >
      {body && <p>{body}</p>}
    </RecordCard>
  );
}

function AboutTab() {
  const { data: page, ...query } = aboutApi.useAboutPageQuery(
    {},
    { refetchOnMountOrArgChange: true },
  );
  const [editing, setEditing] = useState<Editing>();

  return (
    <>
      <TabHeading
        title="Site Content"
        lead="The About page, and the footer’s social links. The page counts properties, cities and verified agents by itself."
        action={
          <ButtonLink to="/about" variant="secondary">
            View the page
          </ButtonLink>
        }
      />
      {!page && <Pending query={query} height="24rem" />}
      {page &&
        (Object.keys(kinds) as EntryKind[]).map((kind) => {
          const entries = page.data.entries.filter((entry) => entry.kind === kind);
          const next = Math.min((entries.at(-1)?.sort_order ?? 0) + 1, 99);
          return (
            <section key={kind} className={styles.group}>
              <div className={styles.head}>
                <h2>{kinds[kind].heading}</h2>
                <Button
                  variant="secondary"
                  size="small"
                  icon={Plus}
                  onClick={() => setEditing({ kind, sort_order: next })}
                >
                  Add {kinds[kind].noun}
                </Button>
              </div>
              {entries.length === 0 && <p>None yet.</p>}
              <ul>
                {entries.map((entry) => (
                  <EntryCard key={entry.id} entry={entry} onEdit={() => setEditing(entry)} />
                ))}
              </ul>
            </section>
          );
        })}
      {editing && <EntryDialog entry={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}

export default withStore(AboutTab);
