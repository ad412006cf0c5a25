import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAppSelector } from '../app/store';

export function Loading({ label }: { label?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <p className="loading" role="status">
      <span className="spinner" />
      {label ?? t('loading')}
    </p>
  );
}

export function UploadProgress(): ReactNode {
  const { t } = useTranslation();
  const percent = useAppSelector((state) => state.uploadPercent);
  if (percent === null) return null;
  return (
    <label className="small">
      {t('form.uploading', { percent })}
      <progress max={100} value={percent} />
    </label>
  );
}

/** Covers the screen while something that must not be repeated is under way. */
export function LoadingOverlay({ label }: { label?: string }): ReactNode {
  return (
    <div className="overlay">
      <Loading label={label} />
      <UploadProgress />
    </div>
  );
}
