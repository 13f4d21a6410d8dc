import { Alert, ButtonLink, ErrorState, Skeleton } from '@efie/shared-ui';
import { NewPasswordForm } from '../../shared/new-password-form';
import { useFrom } from '../../shared/use-from';
import { useLacksPasswordQuery, useSetFirstPasswordMutation } from './first-password';

/** A password that was registered from another browser may be a stranger's, and is not kept. */
export function NextStep({ email }: { email: string }) {
  const { from } = useFrom();
  const { data: lacksPassword, isFetching, error, refetch } = useLacksPasswordQuery(undefined);
  const [setPassword, saving] = useSetFirstPasswordMutation();

  if (isFetching) return <Skeleton height="3rem" />;
  if (lacksPassword && !saving.isSuccess) {
    return (
      <>
        <Alert tone="warning" title="One more step: set your password">
          To be sure that it is yours, type the password that you registered with, or choose
          another. Until then no password will log you in.
        </Alert>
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
      {error && (
        <ErrorState
          title="Your password is not set yet"
          message={error.message}
          onRetry={refetch}
        />
      )}
      {saving.isSuccess && <Alert tone="success">Your password is saved.</Alert>}
      <ButtonLink to={from ?? '/'} variant={error ? 'secondary' : 'primary'} replace block>
        Continue
      </ButtonLink>
    </>
  );
}
