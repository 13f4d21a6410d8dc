import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'react-router-dom';

const remembered = () => (history.state as { listSearch?: string } | null)?.listSearch;

/**
 * A list is searched by people's names and addresses, so its search is kept in the history entry
 * and not in the address. It outlasts a reload and Back. One that came by a link leaves the address.
 */
export function usePrivateSearch(linked: string | null, unlink: () => void) {
  const location = useLocation();
  const [typed, type] = useState(() => linked ?? remembered() ?? '');
  const [seen, setSeen] = useState(location);

  if (location !== seen) {
    setSeen(location);
    type(linked ?? remembered() ?? typed);
  }

  const keep = useEffectEvent(() => {
    if (linked !== null) unlink();
    history.replaceState({ ...(history.state as object | null), listSearch: typed }, '');
  });
  useEffect(() => keep(), [typed, location]);

  return [typed, type] as const;
}
