import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../ui/notice';
import type { Draft } from './use-draft';

export function DraftNotice({ draft }: { draft: Draft }): ReactNode {
  const { t } = useTranslation();
  if (!draft.restored) return null;
  return (
    <Notice>
      <p>
        {t('form.draftRestored')}{' '}
        <button type="button" className="link" onClick={draft.startAgain}>
          {t('form.startAgain')}
        </button>
      </p>
    </Notice>
  );
}
