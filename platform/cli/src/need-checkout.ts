import { isPackaged } from '@efie/build';
import { OperatorError } from './operator-error';

export function needCheckout(command: string) {
  if (!isPackaged) return;
  throw new OperatorError(
    `efie ${command} needs the apps' sources, and an installed package has only their builds. Run it in a clone of the repository.`,
  );
}
