import { useHost } from '@efie/contract';
import { Checkbox, FormDialog, storableText, TextArea, TextField } from '@efie/shared-ui';
import { useState } from 'react';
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
  const [errors, setErrors] = useState<Partial<Record<string, string>>>({});
  const [save] = useSaveEntryMutation();

  function submit(fields: FormData) {
    const text = (name: string) => storableText((fields.get(name) as string | null) ?? '').trim();
    const found = Object.fromEntries(
      Object.keys(labels)
        .filter((name) => !text(name))
        .map((name) => [name, 'Please fill this in.']),
    );
    if (!/^[1-9]\d?$/.test(text('order'))) found.order = 'Enter a number from 1 to 99.';
    const body = kind === 'social' ? webAddress(text('body')) : text('body');
    if (body === undefined) found.body = 'Enter a web address that starts with https://';
    setErrors(found);
    if (Object.keys(found).length > 0) return undefined;

    return save({
      id,
      kind,
      title: text('title'),
      caption: text('caption'),
      body: body ?? '',
      sort_order: Number(text('order')),
      is_sample: fields.has('sample'),
    });
  }

  const field = (name: 'title' | 'caption' | 'body') => ({
    name,
    defaultValue: entry[name],
    error: errors[name],
  });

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
        name="order"
        inputMode="numeric"
        defaultValue={entry.sort_order}
        error={errors.order}
      />
      {entry.is_sample && (
        <Checkbox
          label="This is still a sample"
          hint="A sample carries a badge, and goes when the samples are removed."
          name="sample"
          defaultChecked
        />
      )}
    </FormDialog>
  );
}
