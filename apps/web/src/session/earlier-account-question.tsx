import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink } from '../ui/button';
import { Notice } from '../ui/notice';
import { noteNoEarlierAccount, addEmailPath } from './earlier-account';

/** Everyone who has only a number is asked, so that asking tells nobody whose number it is. */
export function EarlierAccountQuestion({ onNo }: { onNo: () => void }): ReactNode {
  const { t } = useTranslation();
  function answerNo(): void {
    noteNoEarlierAccount();
    onNo();
  }
  return (
    <Notice title={t('prompt.earlier.title')}>
      <p>{t('prompt.earlier.text')}</p>
      <div className="cluster">
        <Button size="small" variant="dark" onClick={answerNo}>
          {t('prompt.earlier.no')}
        </Button>
        <ButtonLink size="small" variant="secondary" to={addEmailPath()}>
          {t('prompt.earlier.yes')}
        </ButtonLink>
      </div>
    </Notice>
  );
}
