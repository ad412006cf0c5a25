import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useMatch } from 'react-router-dom';
import { pathTo } from '../app/path-to';
import { PATHS } from '../app/paths';
import { chooseLanguage } from '../i18n/account-language';
import { currentLanguage } from '../i18n/i18n';
import { useSignedIn } from '../session/use-session';
import { Brand } from './brand';
import { Navigation } from './navigation';

/** Each is offered in its own script, to the reader who cannot read the other. */
const OTHER_LANGUAGE = {
  en: { code: 'hi', name: 'हिन्दी' },
  hi: { code: 'en', name: 'English' },
} as const;

export function Header(): ReactNode {
  const { t } = useTranslation();
  const signedIn = useSignedIn();
  const onLogin = useMatch(PATHS.login) !== null;
  const other = OTHER_LANGUAGE[currentLanguage()];
  return (
    <header className="masthead">
      <div className="container">
        <Link className="brand" to={signedIn ? pathTo('about') : PATHS.login}>
          <Brand />
        </Link>
        <button
          className="masthead-button language-switch"
          lang={other.code}
          onClick={() => void chooseLanguage(other.code)}
        >
          {other.name}
        </button>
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
