import type { LiveWidget } from '@efie/contract';
import { useHydrated } from '@efie/shared-ui';
import { useState } from 'react';
import { WidgetIsland } from './widget-island';
import { WidgetMount } from './widget-mount';

export function RemoteWidget({ widget, props }: { widget: LiveWidget; props: object }) {
  const [isServed] = useState(!useHydrated());
  const { app, module, reservedHeight } = widget;
  const call = { app, module, props };

  return isServed ? (
    <WidgetIsland key={app + module} {...call} reservedHeight={reservedHeight} />
  ) : (
    <WidgetMount key={app + module} {...call} style={{ minHeight: reservedHeight }} />
  );
}
