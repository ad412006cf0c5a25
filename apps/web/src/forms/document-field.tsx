import { DOCUMENT_TYPES, MAX_UPLOAD_BYTES } from '@veersetu/domain/input/limits';
import { Camera, FileText, Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BlobImage } from '../ui/blob-image';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import { FieldFrame } from './field-frame';
import { FileButton } from './file-button';
import { shrinkPicture } from './shrink-picture';
import { useField, type FieldProps } from './use-field';

/** Enough to read a doctor's handwriting, at a tenth of a camera file's size. */
const LONGEST_SIDE = 2400;
const LIGHT_ENOUGH_BYTES = 1024 * 1024;

const isPicture = (file: File): boolean => file.type.startsWith('image/');

async function lighten(file: File): Promise<File> {
  const accepted = DOCUMENT_TYPES.some((type) => type === file.type);
  if (!isPicture(file) || (accepted && file.size <= LIGHT_ENOUGH_BYTES)) return file;
  // The server judges what this browser cannot read.
  return shrinkPicture(file, LONGEST_SIDE).catch(() => file);
}

/** A photo of a paper, or a PDF. */
export function DocumentField(props: Omit<FieldProps<File>, 'check'>): ReactNode {
  const { t } = useTranslation();
  const check = (chosen: File | null): string | undefined =>
    chosen && chosen.size > MAX_UPLOAD_BYTES ? t('codes.TOO_LARGE') : undefined;
  const field = useField<File | null>({ ...props, check }, 'addFile');
  const file = field.value;
  const take = (chosen: File): void => void lighten(chosen).then(field.set);

  return (
    <FieldFrame field={field} group>
      <div className={classes('dropzone stack', file && 'dropzone-filled')}>
        <div role="status" className={file ? 'media' : 'field-hint'}>
          {file && (isPicture(file) ? <BlobImage blob={file} /> : <FileText />)}
          {file ? <strong>{file.name}</strong> : t('form.documentHint')}
        </div>
        <div className="actions">
          <FileButton
            icon={Camera}
            label={t('form.takePhoto')}
            accept="image/*"
            capture="environment"
            onFile={take}
          />
          <FileButton
            id={field.id}
            name={props.name}
            icon={Paperclip}
            label={t('form.chooseFile')}
            accept={DOCUMENT_TYPES.join(',')}
            onFile={take}
          />
          {file && props.optional && (
            <Button variant="quiet" size="small" onClick={() => field.set(null)}>
              {t('remove')}
            </Button>
          )}
        </div>
      </div>
    </FieldFrame>
  );
}
