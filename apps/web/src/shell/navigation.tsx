import { Droplet, LogOut, Menu, X } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink, useLocation, useMatch } from 'react-router-dom';
import { useCall } from '../api/use-call';
import { pathTo } from '../app/path-to';
import { PATHS } from '../app/paths';
import { signOut } from '../session/session';
import { useRole } from '../session/use-session';
import { ButtonLink } from '../ui/button';
import { classes } from '../ui/classes';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { navLinksFor } from './nav-links';

export function Navigation(): ReactNode {
  const { t } = useTranslation();
  const role = useRole();
  const partners = useCall('listMyPartners', {}, { lasting: true }).data?.items ?? [];
  const { key: visit } = useLocation();
  const onWorkspace = useMatch(`${PATHS.partner}/*`) !== null;
  const toggle = useRef<HTMLButtonElement>(null);
  // The menu is open only on the screen where it was opened, so following a link closes it.
  const [openOn, setOpenOn] = useState<string>();
  const [leaving, setLeaving] = useState(false);
  const open = openOn === visit;

  function closeOnEscape({ key }: KeyboardEvent): void {
    if (key !== 'Escape' || !open) return;
    setOpenOn(undefined);
    toggle.current?.focus();
  }

  return (
    <>
      <button
        ref={toggle}
        className="masthead-button menu-button"
        aria-expanded={open}
        aria-controls="navigation"
        onClick={() => setOpenOn(open ? undefined : visit)}
        onKeyDown={closeOnEscape}
      >
        {open ? <X /> : <Menu />}
        {t('nav.menu')}
      </button>
      <nav
        id="navigation"
        className={classes('nav', open && 'nav-open')}
        aria-label={t('nav.main')}
        onKeyDown={closeOnEscape}
      >
        <ul>
          {navLinksFor(role, partners.length > 0 || onWorkspace).map(({ name, icon: Icon }) => (
            <li key={name}>
              <NavLink to={pathTo(name)}>
                <Icon />
                {t(`nav.${name}`)}
              </NavLink>
            </li>
          ))}
          <li>
            <ButtonLink to={pathTo('bloodRequest')} size="small" icon={Droplet}>
              {t('nav.findDonor')}
            </ButtonLink>
          </li>
          <li>
            <button className="masthead-button" onClick={() => setLeaving(true)}>
              <LogOut />
              {t('nav.logout')}
            </button>
          </li>
        </ul>
      </nav>
      {leaving && (
        <ConfirmDialog
          title={t('nav.logout')}
          confirmLabel={t('yes')}
          cancelLabel={t('no')}
          onConfirm={signOut}
          onClose={() => setLeaving(false)}
        >
          <p>{t('session.sure')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
