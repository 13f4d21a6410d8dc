import { HostContext } from '@efie/contract';
import type { Descriptor } from '@efie/contract/core';
import { useHydrated } from '@efie/shared-ui';
import { Suspense, use, useState, type CSSProperties, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useLocation } from 'react-router-dom';
import { LateMarkup } from '../hydration/late-markup';
import { HostsContext } from './hosts-context';
import { reportError } from '../reports/report-error';
import { useRemoteComponent, type Fault } from './use-remote-component';

export interface FaultNotice {
  fault: Fault;
  retry: () => void;
  /** A retry has already failed. */
  retried: boolean;
  /** The server's markup is still showing. */
  hasMarkup?: boolean;
}

interface RemoteMountProps {
  descriptor: Descriptor;
  module: string;
  props?: object;
  /** Nothing is fetched until this resolves. */
  ready?: Promise<void>;
  /** The server has rendered it, if this is the page that was asked for. */
  isRendered: boolean;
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

  const [isServed] = useState(!useHydrated() && mount.isRendered);
  const marks = {
    'data-app': descriptor.app,
    'data-release': descriptor.release,
    style: mount.style,
  };

  if (isServed && !Component) {
    return (
      <>
        {fault && notice({ fault, retry, retried, hasMarkup: true })}
        <LateMarkup {...marks} />
      </>
    );
  }

  const content = Component && (
    <>
      <HostContext value={host}>
        <Component {...mount.props} />
      </HostContext>
      {mount.children}
    </>
  );
  return (
    <div {...marks}>
      {content ? (
        <ErrorBoundary
          resetKeys={[visit]}
          onError={(error) => reportError(descriptor, error, 'crashed')}
          fallback={notice({ fault: 'crashed', retry, retried })}
        >
          {/* A boundary would hide the server's errors, and put off its part of the hydration. */}
          {isServed ? content : <Suspense fallback={loading}>{content}</Suspense>}
        </ErrorBoundary>
      ) : fault ? (
        notice({ fault, retry, retried })
      ) : (
        loading
      )}
    </div>
  );
}
