import { HostContext } from '@efie/contract';
import { lazyPartsIn } from '@efie/shared-ui';

export const lazyPart = lazyPartsIn(HostContext);
