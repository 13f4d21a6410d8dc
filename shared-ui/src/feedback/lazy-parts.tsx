import { Component, lazy, Suspense } from 'react';
import type { ComponentType, Context, ReactNode, SuspenseProps } from 'react';
import { NeedsScript } from '../hydration/needs-script';
import { useHydrated } from '../hydration/use-hydrated';
import { ErrorState } from './error-state';

interface LazyPartOptions<Props> {
  load: () => Promise<{ default: ComponentType<Props> }>;
  placeholder: ReactNode;
  /** The heading shown, with a retry, when the part cannot be fetched or throws. */
  failure: string;
}

interface Reporter {
  reportError: (error: unknown) => void;
}

/** The server has none of the code that is fetched later. */
function InBrowser(props: SuspenseProps) {
  if (useHydrated()) return <Suspense {...props} />;
  return (
    <>
      <NeedsScript />
      {props.fallback}
    </>
  );
}

/**
 * Gives `lazyPart`, which makes a component that is fetched when first shown, and whose failure
 * costs only its own space. Pass the contract's `HostContext`, which is told of each failure.
 */
export function lazyPartsIn<Host extends Reporter>(hostContext: Context<Host | null>) {
  return function lazyPart<Props extends object>(options: LazyPartOptions<Props>) {
    let Part = lazy(options.load);

    return class LazyPart extends Component<Props, { hasFailed: boolean }> {
      static override contextType = hostContext;
      declare context: Host | null;
      override state = { hasFailed: false };

      static getDerivedStateFromError() {
        return { hasFailed: true };
      }

      override componentDidCatch(error: unknown) {
        this.context?.reportError(error);
        // `lazy` remembers a failure, so the next attempt needs a new one.
        Part = lazy(options.load);
      }

      override render() {
        return this.state.hasFailed ? (
          <ErrorState
            title={options.failure}
            headingLevel={3}
            onRetry={() => this.setState({ hasFailed: false })}
          />
        ) : (
          <InBrowser fallback={options.placeholder}>
            <Part {...this.props} />
          </InBrowser>
        );
      }
    };
  };
}
