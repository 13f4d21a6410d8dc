import type { SlotName, Slots } from '../catalogue/slots.types';
import { mayEnter } from '../core';
import type { LiveWidget } from '../host';
import { useHost } from './host-context';
import { useAuth } from './use-auth';

/** The live widgets for a slot that this visitor may see, in order. None is normal. */
export function useSlot(name: SlotName): LiveWidget[] {
  const auth = useAuth();
  return useHost()
    .widgetsFor(name)
    .filter((widget) => mayEnter(auth, widget.access));
}

export function Slot<Name extends SlotName>({ name, props }: { name: Name; props: Slots[Name] }) {
  const { Widget } = useHost();
  return useSlot(name).map((widget) => (
    <Widget key={`${widget.app}/${widget.id}`} widget={widget} props={props} />
  ));
}
