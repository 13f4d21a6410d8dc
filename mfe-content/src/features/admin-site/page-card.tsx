import { useHost } from '@efie/contract';
import {
  formatDate,
  formatNumber,
  Pending,
  RecordAction,
  RecordCard,
  TextArea,
} from '@efie/shared-ui';
import { Pencil, Undo2 } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useOwnText, type PageName } from '../../shared/own-text';
import { useSavePageMutation } from './site-api';

export interface EditablePage {
  name: PageName;
  title: string;
  /** What ships. */
  standard: string;
  hint: string;
  faultIn?: (text: string) => string | undefined;
}

const longest = 60_000;

export function PageCard({ name, title, standard, hint, faultIn }: EditablePage) {
  const { toast } = useHost();
  const { data: page, ...query } = useOwnText(name, true);
  const [save] = useSavePageMutation();
  if (!page)
    return (
      <li>
        <Pending query={query} height="5rem" />
      </li>
    );
  const own = page.data;

  async function write({ body = '' }) {
    const message =
      body.length > longest
        ? `Use at most ${formatNumber(longest)} characters.`
        : body
          ? faultIn?.(body)
          : 'The page cannot be empty.';
    return message ? { error: { code: 'PT400', message } } : save({ name, body });
  }

  return (
    <RecordCard
      title={<Link to={`/${name}`}>{title}</Link>}
      facts={[own ? `Your own text, of ${formatDate(own.date)}` : 'The standard text']}
      actions={
        <>
          <RecordAction
            label="Publish"
            button="Edit"
            about={title}
            icon={Pencil}
            question={title}
            act={write}
            done="The page is published."
            toast={toast}
          >
            <TextArea
              name="body"
              label="Text"
              rows={16}
              defaultValue={own?.body ?? standard}
              hint={hint}
            />
          </RecordAction>
          {own && (
            <RecordAction
              danger
              label="Restore"
              about={title}
              icon={Undo2}
              question="Go back to the standard text?"
              act={() => save({ name })}
              done="The page has the standard text again."
              toast={toast}
            >
              <p>Your own text will be deleted.</p>
            </RecordAction>
          )}
        </>
      }
    />
  );
}
