import { Link } from 'react-router-dom';
import type { CarriedEmail } from '../../shared/carried-email';
import { useFrom } from '../../shared/use-from';
import styles from './forgot-link.module.css';

export function ForgotLink({ email }: CarriedEmail) {
  const { keepingFrom } = useFrom();
  return (
    <Link to={keepingFrom('/forgot-password')} state={{ email }} className={styles.forgot}>
      Forgot Password
    </Link>
  );
}
