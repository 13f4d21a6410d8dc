import { useHost } from '@efie/contract';
import { useLocation, useNavigate } from 'react-router-dom';

/** Sends a visitor to log in, and afterwards back to this page or to `from`. */
export function useGoToLogin() {
  const { link, toast } = useHost();
  const navigate = useNavigate();
  const { pathname, search, hash } = useLocation();

  return (from = pathname + search + hash) => {
    const login = link('account.login@1', { from });
    if (login) void navigate(login);
    else toast.error('This needs you to log in, which is unavailable just now.');
  };
}
