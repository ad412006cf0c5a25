import { Download, FileText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BlobImage } from '../../ui/blob-image';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { saveFile } from '../../ui/save-file';
import { ActionButton } from '../../ui/action-button';
import styles from './console.module.css';

async function pictureOf(file: Blob): Promise<Blob | undefined> {
  if (file.type.startsWith('image/')) return file;
  // A PDF that cannot be drawn here can still be downloaded.
  const drawn = import('../certificate/draw-pdf').then(({ drawPdf }) => drawPdf(file));
  return drawn.catch(() => undefined);
}

interface Props {
  label: string;
  fileName: string;
  load: () => Promise<Blob>;
}

/** Shows a medical upload in place, so that looking at it leaves no copy on the device. */
export function DocumentButton({ label, fileName, load }: Props): ReactNode {
  const { t } = useTranslation(['console', 'common']);
  const [shown, setShown] = useState<{ file: Blob; picture: Blob | undefined }>();
  const close = (): void => setShown(undefined);

  async function open(): Promise<void> {
    const file = await load();
    setShown({ file, picture: await pictureOf(file) });
  }

  return (
    <>
      <ActionButton icon={FileText} act={open}>
        {label}
      </ActionButton>
      {shown && (
        <Dialog title={label} onClose={close}>
          <p className="muted small">
            {t('document.audited')} {shown.picture !== shown.file && t('document.pdf')}
          </p>
          {shown.picture && (
            <BlobImage blob={shown.picture} alt={label} className={styles.document} />
          )}
          <div className="actions actions-fill">
            <Button
              variant="secondary"
              icon={Download}
              onClick={() =>
                saveFile(shown.file, `${fileName}.${shown.file.type.split('/')[1] ?? ''}`)
              }
            >
              {t('document.download')}
            </Button>
            <Button onClick={close}>{t('common:done')}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
