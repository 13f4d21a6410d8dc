import { HostContext } from '@efie/contract';
import { useEffect, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useShell } from '../../shell-context';
import { createHost } from './create-host';
import { HostsContext } from '../remotes/hosts-context';
import { linkResolver } from './registry-lookups';

/** Makes every app's host once, because an app's store lives as long as its host does. */
export function Hosts({ children }: { children: ReactNode }) {
  const shell = useShell();
  // This changes with the address only to resolve relative paths, and a host's are absolute.
  const navigate = useNavigate();

  const [hosts] = useState(() => {
    const apps = [shell.registry.shell, ...shell.registry.remotes];
    const go = (to: string) => void navigate(to);
    return Object.fromEntries(apps.map((app) => [app.app, createHost(shell, app, go)]));
  });

  useEffect(() => {
    shell.auth.whenWriteRefused((from) => {
      const login = linkResolver(shell.registry)('account.login@1', { from });
      if (login) void navigate(login, { replace: true });
    });
  }, [shell, navigate]);

  return (
    <HostsContext value={hosts}>
      <HostContext value={hosts[shell.registry.shell.app] ?? null}>{children}</HostContext>
    </HostsContext>
  );
}
