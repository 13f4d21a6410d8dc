import { useHost } from '@efie/contract';
import { Avatar } from '@efie/shared-ui';
import type { AgentSummary } from './types';

interface PortraitProps {
  agent: Pick<AgentSummary, 'name' | 'imageUrl'>;
  size: number;
}

/** The database gives a stored photo as a path. One that is not saved yet has a whole address. */
export function Portrait({ agent: { name, imageUrl }, size }: PortraitProps) {
  const backend = useHost().config.supabaseUrl.replace(/\/$/, '');
  const source = imageUrl?.startsWith('/') ? backend + imageUrl : imageUrl;
  return <Avatar name={name} src={source} size={size} />;
}
