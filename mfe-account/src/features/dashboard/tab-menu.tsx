import { useAuth, type LiveWidget } from '@efie/contract';
import { LogOut, ShieldCheck, UserRound } from 'lucide-react';
import { areas, ownHomePath, type Area } from './areas';
import { MenuLink } from './menu-link';
import { TabIcon } from './tab-icon';
import styles from './tab-menu.module.css';

export interface MenuProps {
  area: Area;
  tabs: LiveWidget[];
  current?: LiveWidget;
  onLogOut: () => void;
  onChoose?: () => void;
}

const otherArea = {
  '/dashboard': { to: areas.admin.path, label: 'Admin', Icon: ShieldCheck },
  '/admin': { to: ownHomePath, label: 'My Dashboard', Icon: UserRound },
};

export function TabMenu({ area, tabs, current, onLogOut, onChoose }: MenuProps) {
  const { user } = useAuth();
  const other = otherArea[area.path];
  return (
    <nav aria-label={area.name}>
      <ul className={styles.list}>
        {tabs.map((tab) => (
          <MenuLink
            key={tab.id}
            to={`${area.path}/${tab.id}`}
            current={tab.id === current?.id}
            onChoose={onChoose}
          >
            <TabIcon tab={tab} />
            {tab.label}
          </MenuLink>
        ))}
      </ul>
      <ul className={styles.list}>
        {user?.role === 'admin' && (
          <MenuLink to={other.to} onChoose={onChoose}>
            <other.Icon size={20} aria-hidden />
            {other.label}
          </MenuLink>
        )}
        <li>
          <button
            type="button"
            className={styles.item}
            onClick={() => {
              onChoose?.();
              onLogOut();
            }}
          >
            <LogOut size={20} aria-hidden />
            Log Out
          </button>
        </li>
      </ul>
    </nav>
  );
}
