import { Link } from 'react-router-dom';
import { isGroup } from '../navigation/arrange-navigation';
import { useNavigation } from '../navigation/use-navigation';
import styles from './footer.module.css';

export function FooterLinks() {
  const items = useNavigation('footer');
  const ungrouped = items.filter((item) => 'to' in item);
  const columns = [...items.filter(isGroup), { label: 'More', entries: ungrouped }];

  return (
    <nav aria-label="Footer" className={styles.links}>
      {columns
        .filter(({ entries }) => entries.length > 0)
        .map(({ label, entries }) => (
          <div key={label}>
            <h2 className={styles.heading}>{label}</h2>
            <ul>
              {entries.map((entry) => (
                <li key={entry.to}>
                  <Link to={entry.to}>{entry.label}</Link>
                </li>
              ))}
            </ul>
          </div>
        ))}
    </nav>
  );
}
