import { useHydrated, useMediaQuery } from '@efie/shared-ui';
import { ChevronDown } from 'lucide-react';
import { useId, type MouseEvent } from 'react';
import { NavLink } from 'react-router-dom';
import type { NavigationGroup } from '../navigation/arrange-navigation';
import styles from './main-menu.module.css';
import { useDismissable } from './use-dismissable';

/** Opens under the pointer on a desktop, and is a list to toggle by touch or keyboard. */
export function MenuGroup({ group }: { group: NavigationGroup }) {
  const floats = useMediaQuery('(width >= 75rem)');
  const followsPointer = useMediaQuery('(hover: hover)') && floats;
  // In the phone's menu, closing under a finger would move the link that it is about to press.
  const { open, setOpen, areaRef, buttonRef } = useDismissable<HTMLLIElement>({
    closesFromOutside: floats,
  });
  const listId = useId();

  // Hovering has just opened the list, and the click that follows must not close it again.
  const press = ({ detail: clicks }: MouseEvent) =>
    setOpen((followsPointer && clicks > 0) || !open);

  return (
    <li
      ref={areaRef}
      className={styles.group}
      onMouseEnter={() => followsPointer && setOpen(true)}
      onMouseLeave={() => followsPointer && setOpen(false)}
    >
      <button
        ref={buttonRef}
        type="button"
        aria-expanded={open}
        aria-controls={listId}
        onClick={press}
        className={styles.item}
      >
        {group.label}
        <ChevronDown size={16} aria-hidden className={styles.chevron} />
      </button>
      <ul id={listId} hidden={useHydrated() && !open} className={styles.sublist}>
        {group.entries.map(({ to, label }) => (
          <li key={to}>
            <NavLink to={to} className={styles.subitem}>
              {label}
            </NavLink>
          </li>
        ))}
      </ul>
    </li>
  );
}
