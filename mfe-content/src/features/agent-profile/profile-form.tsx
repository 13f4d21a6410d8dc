import type { User } from '@efie/contract';
import { Alert, Button, Card, TextArea, TextField, ui } from '@efie/shared-ui';
import type { Agent } from '../agents/types';
import { ExpertiseField } from './expertise-field';
import { PhotoField } from './photo-field';
import styles from './profile.module.css';
import { useProfileForm, type Reload } from './use-profile-form';

interface ProfileFormProps {
  user: User;
  agent: Agent | null;
  reload: Reload;
}

export function ProfileForm({ user, agent, reload }: ProfileFormProps) {
  const form = useProfileForm(user, agent, reload);
  const { field, values, isBusy } = form;

  return (
    <form noValidate aria-label="Agent profile" className={ui.stack4} onSubmit={form.submit}>
      <Card as="section" className={styles.fields}>
        <h3>Who you are</h3>
        <PhotoField
          name={values.name}
          photo={form.photo}
          onChange={form.setPhoto}
          startWork={form.startWork}
          isBusy={isBusy}
        />
        <TextField
          label="Name"
          hint="As it is on your licence."
          autoComplete="name"
          {...field('name')}
        />
        <TextField
          label="Licence number"
          hint="From the Real Estate Agency Council."
          autoComplete="off"
          {...field('licence')}
        />
        <TextField
          label="Title"
          hint="Such as Lettings Agent."
          autoComplete="organization-title"
          {...field('title')}
        />
        <TextField label="Years of experience" inputMode="numeric" {...field('experience')} />
        <TextArea label="About you" rows={4} className={styles.wide} {...field('summary')} />
      </Card>
      <Card as="section" className={styles.fields}>
        <h3>What you do</h3>
        <ExpertiseField
          chosen={values.expertise}
          error={form.errors.expertise?.message}
          onChange={form.chooseExpertise}
        />
        <TextField
          label="Areas you work in"
          hint="With commas between them: Accra, Tema."
          {...field('areas')}
        />
        <TextField
          label="Consultation fee"
          hint="For one hour. Enter 0 if it is free."
          prefix="GH₵"
          inputMode="decimal"
          {...field('fee')}
        />
      </Card>
      <Card as="section" className={styles.fields}>
        <h3>Public contact details</h3>
        <TextField label="Phone" type="tel" autoComplete="tel" {...field('phone')} />
        <TextField label="WhatsApp" type="tel" autoComplete="tel" {...field('whatsapp')} />
        <TextField label="Email" type="email" autoComplete="email" {...field('email')} />
      </Card>
      {form.losesBadge && (
        <Alert tone="warning" title="Saving will remove your verified badge">
          It vouches for one name with one licence, so an admin must check the new ones.
        </Alert>
      )}
      {form.failure && <Alert tone="error">{form.failure}</Alert>}
      <div className={ui.row3}>
        <Button type="submit" busy={isBusy}>
          {agent ? 'Save profile' : 'Publish profile'}
        </Button>
        {form.isEdited && (
          <Button variant="ghost" disabled={isBusy} onClick={form.discard}>
            Discard changes
          </Button>
        )}
      </div>
    </form>
  );
}
