import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useMatch } from 'react-router-dom';
import { pathTo } from '../app/path-to';
import { PATHS } from '../app/paths';
import { useSignedIn } from '../session/use-session';
import { Brand } from './brand';
import { LanguageMenu } from './language-menu';
import { Navigation } from './navigation';

export function Header(): ReactNode {
  const { t } = useTranslation();
  const signedIn = useSignedIn();
  const onLogin = useMatch(PATHS.login) !== null;
  return (
    <header className="masthead">
      <div className="container">
        <Link className="brand" to={signedIn ? pathTo('about') : PATHS.login}>
          <Brand />
        </Link>
        <LanguageMenu />
        {signedIn && <Navigation />}
        {!signedIn && !onLogin && (
          <Link className="masthead-button" to={PATHS.login}>
            {t('nav.login')}
          </Link>
        )}
      </div>
    </header>
  );
}
