import type { WidgetCall } from '@efie/contract/core';
import { Alert, Button, Skeleton } from '@efie/shared-ui';
import type { CSSProperties } from 'react';
import { useShell } from '../../shell-context';
import { RemoteMount } from './remote-mount';
import styles from './widget-mount.module.css';

export function WidgetMount({
  app,
  module,
  props,
  style,
}: Omit<WidgetCall, 'id'> & { style?: CSSProperties }) {
  const { registry, firstContent } = useShell();
  const descriptor = registry.remotes.find((each) => each.app === app);
  const widget = descriptor?.widgets.find((each) => each.module === module);
  if (!descriptor || !widget) return null;

  return (
    <RemoteMount
      descriptor={descriptor}
      module={module}
      props={props}
      ready={firstContent.shown}
      isRendered
      style={style}
      loading={<Skeleton height={widget.reservedHeight} />}
      notice={({ retry, fault, hasMarkup }) =>
        !(hasMarkup && fault === 'slow') && (
          <Alert
            tone="warning"
            className={hasMarkup ? styles.overMarkup : undefined}
            title={`${widget.label} is unavailable`}
            action={
              <Button variant="secondary" size="small" onClick={retry}>
                Try again
              </Button>
            }
          />
        )
      }
    />
  );
}
