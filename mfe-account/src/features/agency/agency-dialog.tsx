import { useAuth, useHost } from '@efie/contract';
import { formatPhone, FormDialog, storableText, TextArea, TextField } from '@efie/shared-ui';
import { LogoField, type LogoValue } from '@efie/shared-ui/logo-field';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type SubmitEvent } from 'react';
import { useForm } from 'react-hook-form';
import * as z from 'zod/mini';
import { optionalPhoneField } from '../../shared/person-fields';
import { useSaveAgencyMutation, type Agency } from './agency-api';

const text = (most: number) =>
  z.string().check(z.overwrite(storableText), z.maxLength(most, `Use at most ${most} characters`));

const schema = z.object({
  name: text(120).check(z.minLength(1, 'Give the agency’s name')),
  about: text(1000),
  phone: optionalPhoneField,
});

export function AgencyDialog({ agency, onClose }: { agency: Agency | null; onClose: () => void }) {
  const { toast } = useHost();
  const userId = useAuth().user?.id ?? '';
  const [save] = useSaveAgencyMutation();
  const [logo, setLogo] = useState<LogoValue>(agency?.logoUrl ?? null);
  const { register, handleSubmit, formState } = useForm({
    resolver: zodResolver(schema),
    defaultValues: {
      name: agency?.name ?? '',
      about: agency?.about ?? '',
      phone: formatPhone(agency?.phone ?? ''),
    },
  });
  const field = (name: 'name' | 'about' | 'phone') => ({
    ...register(name),
    error: formState.errors[name]?.message,
  });
  const submit = (event: SubmitEvent) =>
    handleSubmit((details) => save({ userId, details, logo }))(event);

  return (
    <FormDialog
      title={agency ? 'Edit your agency' : 'Start an agency'}
      confirm={agency ? 'Save' : 'Create agency'}
      onSubmit={submit}
      onDone={() => toast.success('Your agency is saved.')}
      onClose={onClose}
    >
      <p>These are shown on the agency’s public page.</p>
      <TextField label="Agency name" autoComplete="organization" required {...field('name')} />
      <TextField label="Office phone" type="tel" optional {...field('phone')} />
      <TextArea label="About" rows={3} optional {...field('about')} />
      <LogoField
        label="Logo"
        hint="A PNG, JPEG or WebP picture."
        box={{ width: 400, height: 200 }}
        value={logo}
        onChange={setLogo}
      />
    </FormDialog>
  );
}
