import { useHost } from '@efie/contract';
import { Card, Section, ui } from '@efie/shared-ui';
import { Calculator, HousePlus, Search } from 'lucide-react';
import { Link } from 'react-router-dom';
import styles from './quick-actions.module.css';

export function QuickActions() {
  const { link } = useHost();
  const actions = [
    {
      to: link('marketplace.add-listing@1', {}),
      Icon: HousePlus,
      title: 'Add New Property',
      text: 'List a property for rent/sale',
    },
    {
      to: link('mortgage.calculator@1', {}),
      Icon: Calculator,
      title: 'Mortgage Calculator',
      text: 'Work out your monthly payment',
    },
    {
      to: link('marketplace.search@1', {}),
      Icon: Search,
      title: 'Browse Properties',
      text: 'Find a home or land in Ghana',
    },
  ].flatMap(({ to, ...action }) => (to ? [{ to, ...action }] : []));

  if (actions.length === 0) return null;
  return (
    <Section title="Quick actions" className={styles.section}>
      <ul className={styles.actions}>
        {actions.map(({ to, Icon, title, text }) => (
          <Card key={title} as="li" interactive className={styles.action}>
            <span className={styles.icon}>
              <Icon size={22} aria-hidden />
            </span>
            <div>
              <Link to={to} className={ui.cardLink}>
                <strong>{title}</strong>
              </Link>
              <p className={ui.note}>{text}</p>
            </div>
          </Card>
        ))}
      </ul>
    </Section>
  );
}
