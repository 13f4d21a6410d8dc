import { Link } from 'react-router-dom';
import type { CarriedEmail } from '../../../shared/carried-email';
import { SettingCard } from '../setting-card';
import { ChangePasswordForm } from './change-password-form';
import { FirstPassword } from './first-password';

export function PasswordCard({ email, hasPassword }: { email: string; hasPassword: boolean }) {
  if (!hasPassword) {
    return (
      <SettingCard
        title="Password"
        lead="Your account has no password. If you log in with Google, you can add one and use either."
      >
        <FirstPassword email={email} />
      </SettingCard>
    );
  }
  return (
    <SettingCard
      title="Password"
      lead={
        <>
          Changing it logs out your other devices at once. If you have forgotten it,{' '}
          <Link to="/forgot-password" state={{ email } satisfies CarriedEmail}>
            reset it by email
          </Link>
          .
        </>
      }
    >
      <ChangePasswordForm email={email} />
    </SettingCard>
  );
}
