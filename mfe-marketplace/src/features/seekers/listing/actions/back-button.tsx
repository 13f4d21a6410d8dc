import { ProgressiveButton } from '@efie/shared-ui';
import { ArrowLeft } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { searchPath } from '../../../../shared/paths';
import styles from './back-button.module.css';

/** The router numbers its history entries from 0, which a listing opened from a shared link has. */
function cameFromThisSite() {
  const entry = window.history.state as { idx?: number } | null;
  return Boolean(entry?.idx);
}

export function BackButton() {
  const navigate = useNavigate();
  return (
    <ProgressiveButton
      to={searchPath()}
      variant="ghost"
      size="small"
      icon={ArrowLeft}
      className={styles.back}
      onClick={() => (cameFromThisSite() ? navigate(-1) : navigate(searchPath()))}
    >
      Back
    </ProgressiveButton>
  );
}
