import { mayEnter, type AuthState, type NavigationEntry } from '@efie/contract/core';

export interface NavigationGroup {
  label: string;
  entries: NavigationEntry[];
}

type NavigationItem = NavigationEntry | NavigationGroup;

export const isGroup = (item: NavigationItem): item is NavigationGroup => 'entries' in item;

/** The entries that this visitor may see, in order. A group stands where its first entry would. */
export function arrangeNavigation(entries: NavigationEntry[], auth: AuthState): NavigationItem[] {
  const visible = entries
    .filter(({ access }) => mayEnter(auth, access))
    .sort((first, second) => first.order - second.order);

  return visible.flatMap((entry): NavigationItem[] => {
    if (!entry.group) return [entry];
    const members = visible.filter(({ group }) => group === entry.group);
    return members[0] === entry ? [{ label: entry.group, entries: members }] : [];
  });
}
