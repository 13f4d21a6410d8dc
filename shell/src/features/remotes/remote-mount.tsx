import { HostContext } from '@efie/contract';
import type { Descriptor } from '@efie/contract/core';
import { Suspense, use, type CSSProperties, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useLocation } from 'react-router-dom';
import { HostsContext } from './hosts-context';
import { reportError } from '../reports/report-error';
import { useRemoteComponent, type Fault } from './use-remote-component';

export interface FaultNotice {
  fault: Fault;
  retry: () => void;
  /** A retry has already failed. */
  retried: boolean;
}

interface RemoteMountProps {
  descriptor: Descriptor;
  module: string;
  props?: object;
  /** Nothing is fetched until this resolves. */
  ready?: Promise<void>;
  style?: CSSProperties;
  loading: ReactNode;
  notice: (notice: FaultNotice) => ReactNode;
  /** Rendered together with the remote's component. */
  children?: ReactNode;
}

/** The boundary between teams: whatever goes wrong inside stays inside. */
export function RemoteMount(mount: RemoteMountProps) {
  const { loading, notice } = mount;
  const { Component, standIn, fault, retry, retried } = useRemoteComponent(
    mount.descriptor,
    mount.module,
    mount.ready,
  );
  const descriptor = standIn?.descriptor ?? mount.descriptor;
  const appHost = use(HostsContext)[descriptor.app] ?? null;
  const host = appHost && standIn ? standIn.hostFrom(appHost) : appHost;
  const { key: visit } = useLocation();

  return (
    <div data-app={descriptor.app} data-release={descriptor.release} style={mount.style}>
      {Component ? (
        <ErrorBoundary
          resetKeys={[visit]}
          onError={(error) => reportError(descriptor, error, 'crashed')}
          fallback={notice({ fault: 'crashed', retry, retried })}
        >
          <Suspense fallback={loading}>
            <HostContext value={host}>
              <Component {...mount.props} />
            </HostContext>
            {mount.children}
          </Suspense>
        </ErrorBoundary>
      ) : fault ? (
        notice({ fault, retry, retried })
      ) : (
        loading
      )}
    </div>
  );
}
