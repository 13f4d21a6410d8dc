import type { LiveWidget } from '@efie/contract';
import { Alert, Button, Skeleton } from '@efie/shared-ui';
import { useShell } from '../../shell-context';
import { RemoteMount } from './remote-mount';

export function RemoteWidget({ widget, props }: { widget: LiveWidget; props: object }) {
  const { registry, firstContent } = useShell();
  const descriptor = registry.remotes.find(({ app }) => app === widget.app);
  if (!descriptor) return null;

  return (
    <RemoteMount
      key={widget.app + widget.module}
      descriptor={descriptor}
      module={widget.module}
      props={props}
      ready={firstContent.shown}
      style={{ minHeight: widget.reservedHeight }}
      loading={<Skeleton height={widget.reservedHeight} />}
      notice={({ retry }) => (
        <Alert
          tone="warning"
          title={`${widget.label} is unavailable`}
          action={
            <Button variant="secondary" size="small" onClick={retry}>
              Try again
            </Button>
          }
        />
      )}
    />
  );
}
