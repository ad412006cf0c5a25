import type { ReactNode } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Form } from './form';
import { SubmitButton } from './submit-button';

interface Props<Values extends FieldValues> {
  title: string;
  submitLabel: string;
  form: UseFormReturn<Values>;
  /** The dialog closes when this succeeds. */
  onSubmit: (values: Values) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog<Values extends FieldValues>(props: Props<Values>): ReactNode {
  const { title, submitLabel, form, onSubmit, onClose, children } = props;
  const { t } = useTranslation();
  return (
    <Dialog title={title} onClose={onClose}>
      <Form form={form} onSubmit={(values) => onSubmit(values).then(onClose)}>
        {children}
        <div className="actions actions-fill">
          <Button variant="secondary" onClick={onClose}>
            {t('goBack')}
          </Button>
          <SubmitButton>{submitLabel}</SubmitButton>
        </div>
      </Form>
    </Dialog>
  );
}
