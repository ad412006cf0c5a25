import {
  useCallback,
  useEffect,
  useRef,
  useState,
  type ReactNode,
  type Ref,
  type SubmitEvent,
} from 'react';
import { FormProvider, type FieldValues, type Path, type UseFormReturn } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { failureOf, type Failure } from '../api/failure';
import { useFailureText, useReasonText } from '../api/use-failure-text';
import { ErrorSummary } from './error-summary';
import { FieldListContext, type ListedField } from './field-list';

interface Props<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  /** A call that fails in here is shown at the fields it names, or else above the form. */
  onSubmit: (values: Values) => unknown;
  ref?: Ref<HTMLFormElement>;
  /** Reply codes that are about one field, such as a taken username. */
  codeFields?: Record<string, Path<Values>>;
  children: ReactNode;
}

export function Form<Values extends FieldValues>(props: Props<Values>): ReactNode {
  const { form, ref, onSubmit, codeFields, children } = props;
  const describe = useFailureText();
  const reasonText = useReasonText();
  const [fields, setFields] = useState<ListedField[]>([]);
  const [failure, setFailure] = useState<Failure>();
  const [refusals, setRefusals] = useState(0);
  const submitting = useRef(false);

  const list = useCallback((field: ListedField) => {
    setFields((all) => [...all, field]);
    return () => setFields((all) => all.filter((other) => other !== field));
  }, []);

  // An error is kept as words, so a change of language has to find it again.
  const { language } = useTranslation().i18n;
  const { trigger, getFieldState } = form;
  const checkedIn = useRef(language);
  useEffect(() => {
    if (checkedIn.current === language) return;
    checkedIn.current = language;
    const names = fields.map(({ name }) => name as Path<Values>);
    void trigger(names.filter((name) => getFieldState(name).invalid));
  }, [language, fields, trigger, getFieldState]);

  function refuse(cause: Failure): void {
    const codeField = codeFields?.[cause.code];
    const problems = codeField
      ? [{ name: codeField, message: describe(cause) }]
      : Object.entries(cause.fieldCodes ?? {}).map(([name, reason]) => ({
          name: name as Path<Values>,
          message: reasonText(reason, cause.ranges?.[name]),
        }));
    const shown = problems.filter(({ name }) => fields.some((field) => field.name === name));
    for (const { name, message } of shown) form.setError(name, { message });
    if (shown.length === 0) setFailure(cause);
    setRefusals((count) => count + 1);
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    event.stopPropagation();
    if (submitting.current) return;
    submitting.current = true;
    setFailure(undefined);
    await form.handleSubmit(
      async (values) => {
        try {
          await onSubmit(values);
        } catch (error) {
          refuse(failureOf(error));
        }
      },
      () => setRefusals((count) => count + 1),
    )();
    submitting.current = false;
  }

  return (
    <FormProvider {...form}>
      <FieldListContext value={list}>
        <form ref={ref} className="form" noValidate onSubmit={(event) => void submit(event)}>
          <ErrorSummary key={refusals} fields={fields} failure={failure} />
          {children}
        </form>
      </FieldListContext>
    </FormProvider>
  );
}
