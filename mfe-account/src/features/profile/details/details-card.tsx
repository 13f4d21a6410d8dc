import { useHost, type User } from '@efie/contract';
import { Button, formatPhone, TextField } from '@efie/shared-ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm, useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { nameField, optionalPhoneField } from '../../../shared/person-fields';
import { AvatarButtons } from '../../avatar/avatar-buttons';
import { failureMessage } from '../../../shared/failure-message';
import type { Settings } from '../get-settings';
import styles from '../profile.module.css';
import { SettingCard } from '../setting-card';
import { useUpdateProfileMutation } from './update-profile';

const detailsSchema = z.object({ fullName: nameField, phone: optionalPhoneField });

export function DetailsCard({ user, settings }: { user: User; settings: Settings }) {
  const { auth, toast } = useHost();
  const [updateProfile] = useUpdateProfileMutation();
  const { register, handleSubmit, control, formState } = useForm({
    resolver: zodResolver(detailsSchema),
    defaultValues: { fullName: settings.fullName ?? '', phone: formatPhone(settings.phone ?? '') },
  });
  const { errors, isSubmitting } = formState;
  const hasName = useWatch({ control, name: 'fullName' }).trim() !== '';

  const submit = handleSubmit(async (details) => {
    const { error } = await updateProfile({ full_name: details.fullName, phone: details.phone });
    if (error) return toast.error(failureMessage('Failed to update profile', error));
    await auth.refresh();
    toast.success('Profile updated successfully');
  });

  return (
    <SettingCard title="Your details" lead="Your name is shown beside the reviews that you write.">
      <AvatarButtons user={user} />
      <form noValidate className={styles.stack} onSubmit={(event) => void submit(event)}>
        <TextField
          label="Full name"
          autoComplete="name"
          autoCapitalize="words"
          required
          error={hasName ? errors.fullName?.message : 'Full name is required'}
          {...register('fullName')}
        />
        <TextField
          label="Phone"
          type="tel"
          autoComplete="tel"
          optional
          hint="10 to 15 digits, like 024 412 3456. Outside Ghana, start with + and your country code."
          error={errors.phone?.message}
          {...register('phone')}
        />
        <TextField
          label="Email"
          type="email"
          readOnly
          value={user.email}
          hint="You log in with this address, and it cannot be changed."
        />
        <Button type="submit" disabled={!hasName} busy={isSubmitting}>
          Update Profile
        </Button>
      </form>
    </SettingCard>
  );
}
