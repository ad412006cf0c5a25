import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { CallError, asksForTotp } from '../../api/failure';
import { ask } from '../../api/send';
import { Form } from '../../forms/form';
import { BirthDayField } from '../../forms/person-fields';
import { SubmitButton } from '../../forms/submit-button';
import { TextField } from '../../forms/text-field';
import { TotpField } from '../../forms/totp-field';
import type { Contact } from '../../session/contact';
import { signIn } from '../../session/session';
import { Button } from '../../ui/button';
import { ConfirmedButton } from '../../ui/confirmed-button';
import { Notice } from '../../ui/notice';
import { digitsOf, CodeField } from './code-field';
import { ConsentLine } from './consent-line';

export interface CodeStepProps {
  submitLabel: string;
  /** For the account that this makes, if it makes one. */
  bloodGroup?: string;
  onSignedIn: (profileComplete: boolean, account: { isNew: boolean; contact: Contact }) => void;
}

interface Values {
  code: string;
  totp?: string;
  birthDay?: string;
  name?: string;
}

/** What the server may ask of a number that has long been idle, by the reason that it gives. */
const IDLE_QUESTIONS = ['birthDayNeeded', 'nameNeeded', 'emailNeeded'] as const;

const idleQuestionIn = (error: unknown): (typeof IDLE_QUESTIONS)[number] | undefined => {
  const reasons = Object.values((error instanceof CallError && error.failure.fieldCodes) || {});
  return IDLE_QUESTIONS.find((question) => reasons.includes(question));
};

/** Takes the code that `sendCode` sent, and whatever else the server asks for, and signs in. */
export function CodeStep(
  props: CodeStepProps & { contact: Contact; onBack: () => void },
): ReactNode {
  const { contact, bloodGroup, submitLabel, onSignedIn, onBack } = props;
  const { t } = useTranslation(['auth', 'common']);
  const form = useForm<Values>();
  const [askingTotp, setAskingTotp] = useState(false);
  const [idleQuestion, setIdleQuestion] = useState<ReturnType<typeof idleQuestionIn>>();

  async function enter({ code, ...answers }: Values & { notMine?: boolean }): Promise<void> {
    const given = { ...contact, ...answers, code: digitsOf(code), bloodGroup };
    const session = await ask('signInWithCode', { ...given, whileSuspended: true, consent: true });
    signIn(session);
    onSignedIn(session.profileComplete, { isNew: session.isNew, contact });
  }

  const submit = (values: Values): Promise<void> =>
    enter(values).catch((error: unknown) => {
      const question = idleQuestionIn(error);
      if (asksForTotp(error)) setAskingTotp(true);
      else if (question && question !== idleQuestion) setIdleQuestion(question);
      else throw error;
    });

  return (
    <>
      <Form form={form} onSubmit={submit}>
        <CodeField name="code" contact={contact} />
        {idleQuestion && (
          <Notice tone="warning" announce title={t('idle.title')}>
            {t(`reasons.${idleQuestion}`)}
          </Notice>
        )}
        {idleQuestion === 'birthDayNeeded' && <BirthDayField name="birthDay" autoComplete="bday" />}
        {idleQuestion === 'nameNeeded' && (
          <TextField name="name" label={t('common:fields.name')} autoComplete="name" />
        )}
        {askingTotp && <TotpField autoFocus />}
        <ConsentLine onlyIfNew />
        <SubmitButton>{submitLabel}</SubmitButton>
      </Form>
      <div className="cluster spread">
        <Button variant="quiet" size="small" onClick={onBack}>
          {t('email' in contact ? 'code.otherAddress' : 'code.otherNumber')}
        </Button>
        {idleQuestion && (
          <ConfirmedButton
            label={t('idle.notMine')}
            question={t('idle.question')}
            text={t('idle.text')}
            onConfirm={() => enter({ code: form.getValues('code'), notMine: true })}
          />
        )}
      </div>
    </>
  );
}
