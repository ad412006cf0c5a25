import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { Failure } from '../api/failure';
import { useFailureText } from '../api/use-failure-text';
import type { ListedField } from './field-list';

interface Props {
  fields: ListedField[];
  failure: Failure | undefined;
}

function goToField(event: MouseEvent, id: string): void {
  event.preventDefault();
  const input = document.getElementById(id);
  input?.closest('.field')?.scrollIntoView();
  input?.focus({ preventScroll: true });
}

/** Takes the focus once for each refused submission, and leaves it alone while someone types. */
export function ErrorSummary({ fields, failure }: Props): ReactNode {
  const { t } = useTranslation();
  const describe = useFailureText();
  const { errors, isSubmitting } = useFormState();
  const ref = useRef<HTMLDivElement>(null);
  const focused = useRef(false);
  const problems = fields.flatMap((field) => {
    const message = errors[field.name]?.message;
    return typeof message === 'string' ? [{ ...field, message }] : [];
  });
  const shown = failure !== undefined || problems.length > 0;

  useEffect(() => {
    if (!shown || isSubmitting || focused.current) return;
    focused.current = true;
    ref.current?.focus();
  }, [shown, isSubmitting]);

  if (!shown) return null;
  return (
    <div ref={ref} className="error-summary stack-sm" role="alert" tabIndex={-1}>
      <h2>{t('form.problem')}</h2>
      {failure && <p>{describe(failure)}</p>}
      {problems.map(({ id, label, message }) => (
        <a key={id} href={`#${id}`} onClick={(event) => goToField(event, id)}>
          <strong>{label.endsWith('?') ? label : `${label}:`}</strong> {message}
        </a>
      ))}
    </div>
  );
}
