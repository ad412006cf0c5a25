import { useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAccountLanguage } from '../i18n/account-language';
import { PopupHost } from '../popups/popup-host';
import { Footer } from './footer';
import { Header } from './header';

function watchConnection(changed: () => void): () => void {
  const events = ['online', 'offline'];
  for (const event of events) window.addEventListener(event, changed);
  return () => events.forEach((event) => window.removeEventListener(event, changed));
}

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const online = useSyncExternalStore(watchConnection, () => navigator.onLine);
  useAccountLanguage();
  return (
    <div className="shell">
      <a className="skip-link button" href="#main">
        {t('nav.skip')}
      </a>
      <Header />
      <div role="status">{!online && <p className="offline">{t('offline')}</p>}</div>
      <main id="main" tabIndex={-1}>
        {children}
      </main>
      <Footer />
      <PopupHost />
    </div>
  );
}
