import type { ReactNode } from 'react';
import { Button } from '../actions/button';
import type { ButtonAppearance } from '../actions/button-appearance';
import { ButtonLink } from '../actions/button-link';
import { useHydrated } from './use-hydrated';

interface ProgressiveButtonProps extends ButtonAppearance {
  to: string;
  onClick: () => unknown;
  children: ReactNode;
}

/** A button that is a link, to where its press would lead, until it is hydrated. */
export function ProgressiveButton({ to, onClick, ...props }: ProgressiveButtonProps) {
  return useHydrated() ? (
    <Button {...props} onClick={() => onClick()} />
  ) : (
    <ButtonLink {...props} to={to} />
  );
}
