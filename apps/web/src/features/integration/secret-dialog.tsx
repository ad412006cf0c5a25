import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { CopyButton } from '../../ui/copy-button';
import { Dialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import styles from './integration.module.css';

/** A dialog that makes something whose secret is shown once. */
export interface MakerProps {
  partnerId: string;
  onMade: (secret: string) => void;
  onClose: () => void;
}

interface Props {
  title: string;
  secret: string;
  onClose: () => void;
}

export function SecretDialog({ title, secret, onClose }: Props): ReactNode {
  const { t } = useTranslation('integration');
  return (
    <Dialog title={title} onClose={onClose}>
      <Notice tone="warning">{t('secret.once')}</Notice>
      <code className={styles.verbatim}>{secret}</code>
      <div className="actions actions-fill">
        <CopyButton text={secret} label={t('secret.copy')} doneLabel={t('secret.copied')} />
        <Button onClick={onClose}>{t('secret.done')}</Button>
      </div>
    </Dialog>
  );
}
