import { Slot, useAuth, useHost } from '@efie/contract';
import { Container, IconButton, Logo, useHydrated, useScrolledPast } from '@efie/shared-ui';
import { Menu, X } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useLayoutEffect } from 'react';
import { Link } from 'react-router-dom';
import { useShell } from '../../shell-context';
import { ContactLinks } from '../navigation/contact-links';
import { consolePath } from '../releases/addresses';
import { AccountMenu } from './account-menu';
import styles from './header.module.css';
import { MainMenu } from './main-menu';
import { useDismissable } from './use-dismissable';

const translucentAfterPixels = 50;

export function Header() {
  const { siteName, logoUrl } = useHost().config;
  const { user } = useAuth();
  const scrolled = useScrolledPast(translucentAfterPixels);
  const { open, setOpen, close, areaRef, buttonRef } = useDismissable<HTMLElement>();
  const menuId = useId();
  const isHydrated = useHydrated();
  const { overlays } = useShell();
  useEffect(() => {
    if (open) return overlays.closeOnBack(close);
  }, [overlays, open, close]);

  // Until hydration the menu is a popover, which needs no script.
  const takeOver = useEffectEvent(() => {
    const menu = document.getElementById(menuId);
    if (!menu?.popover || !menu.matches(':popover-open')) return;
    menu.hidePopover();
    setOpen(true);
  });
  useLayoutEffect(() => takeOver(), []);

  return (
    <header ref={areaRef} className={styles.header} data-scrolled={scrolled}>
      <div className={styles.strip}>
        <Container className={styles.contact}>
          {user?.mayRelease && (
            <Link to={consolePath} className={styles.releases}>
              Releases
            </Link>
          )}
          <ContactLinks iconSize={14} />
        </Container>
      </div>
      <div className={styles.bar}>
        <Container className={styles.row}>
          <Link to="/" className={styles.logo}>
            <Logo name={siteName} src={logoUrl} />
          </Link>
          <div className={styles.actions}>
            <Slot name="header.action@1" props={{}} />
          </div>
          <IconButton
            ref={buttonRef}
            label="Menu"
            icon={open ? X : Menu}
            aria-expanded={isHydrated ? open : undefined}
            popoverTarget={isHydrated ? undefined : menuId}
            aria-controls={menuId}
            onClick={() => setOpen(!open)}
            className={styles.toggle}
          />
          <div id={menuId} popover="auto" className={styles.menu} data-open={open}>
            <MainMenu />
            <AccountMenu />
          </div>
        </Container>
      </div>
    </header>
  );
}
