import { NavLink } from 'react-router-dom';
import { isGroup } from '../navigation/arrange-navigation';
import { useNavigation } from '../navigation/use-navigation';
import styles from './main-menu.module.css';
import { MenuGroup } from './menu-group';

export function MainMenu() {
  return (
    <nav aria-label="Main" className={styles.menu}>
      <ul className={styles.list}>
        {useNavigation('main').map((item) =>
          isGroup(item) ? (
            <MenuGroup key={item.label} group={item} />
          ) : (
            <li key={item.to}>
              <NavLink to={item.to} className={styles.item}>
                {item.label}
              </NavLink>
            </li>
          ),
        )}
      </ul>
    </nav>
  );
}
