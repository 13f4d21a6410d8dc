import type { LiveWidget } from '@efie/contract';
import { Icon, PanelTop } from 'lucide-react';

export function TabIcon({ tab: { iconShapes } }: { tab: LiveWidget }) {
  if (!iconShapes) return <PanelTop size={20} aria-hidden />;
  return (
    <Icon
      size={20}
      aria-hidden
      iconNode={iconShapes.map(([element, attributes], index) => [
        element,
        { ...attributes, key: String(index) },
      ])}
    />
  );
}
