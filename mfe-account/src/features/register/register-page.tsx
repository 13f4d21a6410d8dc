import { useState } from 'react';
import { Link, Navigate } from 'react-router-dom';
import { AuthLayout } from '../../shared/auth-layout';
import type { CarriedEmail } from '../../shared/carried-email';
import { useFrom } from '../../shared/use-from';
import { withStore } from '../../with-store';
import { RegisterForm } from './register-form';

function RegisterPage() {
  const login = useFrom().keepingFrom('/login');
  const [registered, setRegistered] = useState<CarriedEmail>();
  // Moving on by rendering leaves alone a visitor who went elsewhere before a slow answer came.
  if (registered) return <Navigate to={login} state={registered} replace />;

  return (
    <AuthLayout
      title="Create your account"
      lead="It is free, whether you are looking for a home or have one to offer."
      footer={
        <>
          Already registered? <Link to={login}>Log in</Link>
        </>
      }
    >
      <RegisterForm onRegistered={(email) => setRegistered({ email, justRegistered: true })} />
    </AuthLayout>
  );
}

export default withStore(RegisterPage);
