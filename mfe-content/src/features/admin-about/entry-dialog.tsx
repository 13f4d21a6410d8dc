import { useHost } from '@efie/contract';
import { Checkbox, FormDialog, storableText, TextArea, TextField } from '@efie/shared-ui';
import { useCheckedForm } from '@efie/shared-ui/form';
import type { Entry, EntryKind } from '../about/about-api';
import { useSaveEntryMutation } from './entries-api';
import { kinds } from './kinds';
import { webAddress } from './web-address';

export interface Editing extends Partial<Entry> {
  kind: EntryKind;
}

export function EntryDialog({ entry, onClose }: { entry: Editing; onClose: () => void }) {
  const { toast } = useHost();
  const { id, kind } = entry;
  const { noun, labels } = kinds[kind];
  const [save] = useSaveEntryMutation();
  const { title = '', caption = '', body = '', sort_order, is_sample = false } = entry;
  const bodyOf = (typed: string) => (kind === 'social' ? webAddress : String)(storableText(typed));

  const start = { title, caption, body, order: String(sort_order ?? ''), is_sample };
  const { field, handleSubmit } = useCheckedForm(start, (typed) => {
    const blanks = (Object.keys(labels) as (keyof typeof labels)[]).filter(
      (name) => !storableText(typed[name]),
    );
    const found = Object.fromEntries(
      blanks.map((name) => [name as string, 'Please fill this in.']),
    );
    if (!/^\s*[1-9]\d?\s*$/.test(typed.order)) found.order = 'Enter a number from 1 to 99.';
    if (bodyOf(typed.body) === undefined)
      found.body = 'Enter a web address that starts with https://';
    return found;
  });
  const submit = handleSubmit((typed) =>
    save({
      id,
      kind,
      title: storableText(typed.title),
      caption: storableText(typed.caption),
      body: bodyOf(typed.body) ?? '',
      sort_order: Number(typed.order),
      is_sample: typed.is_sample,
    }),
  );

  return (
    <FormDialog
      title={`${id ? 'Edit' : 'Add'} ${noun}`}
      confirm="Save"
      onSubmit={submit}
      onDone={() => toast.success(`The ${kind === 'social' ? 'footer' : 'About page'} is updated.`)}
      onClose={onClose}
    >
      <TextField label={labels.title} maxLength={80} data-autofocus {...field('title')} />
      {labels.caption && <TextField label={labels.caption} maxLength={120} {...field('caption')} />}
      {kind === 'social' ? (
        <TextField label={labels.body} type="url" maxLength={500} {...field('body')} />
      ) : (
        labels.body && <TextArea label={labels.body} rows={6} maxLength={2000} {...field('body')} />
      )}
      <TextField
        label="Position"
        hint="Lower numbers come first."
        inputMode="numeric"
        {...field('order')}
      />
      {is_sample && (
        <Checkbox
          label="This is still a sample"
          hint="A sample carries a badge, and goes when the samples are removed."
          {...field('is_sample')}
        />
      )}
    </FormDialog>
  );
}
