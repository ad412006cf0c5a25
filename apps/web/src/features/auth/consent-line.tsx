import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PATHS } from '../../app/paths';

/** Stands above the button that makes an account, whose call then carries `consent`. */
export function ConsentLine({ onlyIfNew }: { onlyIfNew?: boolean }): ReactNode {
  const { t } = useTranslation('auth');
  return (
    <p className="muted small">
      {t(onlyIfNew ? 'consent.ifNew' : 'consent.text')}{' '}
      {/* In a tab of its own, so that the form and its code stay as they are. */}
      <a href={PATHS.privacy} target="_blank">
        {t('consent.read')}
      </a>
    </p>
  );
}
