import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../api/use-action';
import { Button, type ButtonProps } from './button';
import { Dialog } from './dialog';
import { FailureNotice } from './failure-notice';

interface Props {
  title: string;
  confirmLabel: string;
  cancelLabel?: string;
  variant?: ButtonProps['variant'];
  /** The dialog closes when this succeeds, and stays to show why when it fails. */
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function ConfirmDialog(props: Props): ReactNode {
  const { title, confirmLabel, cancelLabel, variant, onConfirm, onClose, children } = props;
  const { t } = useTranslation();
  const confirm = useAction(() => onConfirm().then(onClose));
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <FailureNotice failure={confirm.failure} />
      <div className="actions actions-fill">
        <Button variant="secondary" onClick={onClose}>
          {cancelLabel ?? t('goBack')}
        </Button>
        <Button variant={variant} busy={confirm.busy} onClick={() => confirm.run()}>
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}
