import { Alert, ButtonLink, Skeleton } from '@efie/shared-ui';
import { NewPasswordForm } from '../../shared/new-password-form';
import { useFrom } from '../../shared/use-from';
import { useLacksPasswordQuery, useSetFirstPasswordMutation } from './first-password';

/** An address that was registered twice, with different passwords, keeps neither. */
export function NextStep({ email }: { email: string }) {
  const { from } = useFrom();
  const { data: lacksPassword, isLoading } = useLacksPasswordQuery(undefined);
  const [setPassword, saving] = useSetFirstPasswordMutation();

  if (isLoading) return <Skeleton height="3rem" />;
  if (lacksPassword && !saving.isSuccess) {
    return (
      <>
        <Alert title="One more step">Choose the password that you will log in with.</Alert>
        <NewPasswordForm
          email={email}
          error={saving.error}
          busy={saving.isLoading}
          onSubmit={setPassword}
        />
      </>
    );
  }
  return (
    <>
      {saving.isSuccess && <Alert tone="success">Your password is saved.</Alert>}
      <ButtonLink to={from ?? '/'} replace block>
        Continue
      </ButtonLink>
    </>
  );
}
