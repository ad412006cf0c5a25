import { ownNameOf, type Language } from '@veersetu/domain/languages/languages';
import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OFFERED_LANGUAGES } from '../app/site-brand';
import { chooseLanguage } from '../i18n/account-language';
import { currentLanguage } from '../i18n/i18n';

/** The phone draws the list in its own fonts, so it costs the page none. */
export function LanguageMenu(): ReactNode {
  const { t } = useTranslation();
  if (OFFERED_LANGUAGES.length < 2) return null;
  return (
    <div className="masthead-button language-menu">
      <Languages size={20} />
      <span aria-hidden>{ownNameOf(currentLanguage())}</span>
      <select
        className="language-switch"
        aria-label={t('nav.language')}
        value={currentLanguage()}
        onChange={({ target }) => void chooseLanguage(target.value as Language)}
      >
        {OFFERED_LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language}>
            {ownNameOf(language)}
          </option>
        ))}
      </select>
    </div>
  );
}
