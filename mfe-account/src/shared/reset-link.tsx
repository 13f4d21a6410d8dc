import { Link } from 'react-router-dom';
import type { CarriedEmail } from './carried-email';
import { useFrom } from './use-from';

export function ResetLink({ email }: CarriedEmail) {
  return (
    <Link to={useFrom().keepingFrom('/forgot-password')} state={{ email }}>
      reset your password
    </Link>
  );
}
