import type { DescribedWidget, IconShape, WidgetDeclaration } from '@efie/contract/core';
import icons from 'lucide-react/dynamicIconImports.mjs';

const isIconName = (name: string): name is keyof typeof icons => Object.hasOwn(icons, name);

/** Adds the drawing of the icon that a widget names. */
export async function drawIcon(widget: WidgetDeclaration): Promise<DescribedWidget> {
  if (!widget.icon) return widget;
  if (!isIconName(widget.icon)) {
    throw new Error(
      `The widget "${widget.id}" names the icon "${widget.icon}", which Lucide lacks.`,
    );
  }
  const { __iconData: drawing } = await icons[widget.icon]();
  const iconShapes = drawing.node.map(([element, attributes]) => [
    element,
    Object.fromEntries(Object.entries(attributes).filter(([name]) => name !== 'key')),
  ]);
  return { ...widget, iconShapes: iconShapes as IconShape[] };
}
