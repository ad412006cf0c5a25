import { parseEmail } from '@veersetu/domain/input/account';
import { parseMobile } from '@veersetu/domain/input/phone';
import { type ReactNode, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { PhoneField, EmailField } from '../../forms/contact-fields';
import { type Contact, useSmsCodes } from '../../session/contact';
import { Button } from '../../ui/button';
import { Loading } from '../../ui/loading';

export interface ContactValues {
  phone?: string;
  email?: string;
}

/** The contact that a form's `ContactField` holds, once the form has passed its checks. */
export function contactOf({ phone = '', email = '' }: ContactValues): Contact {
  const address = parseEmail(email);
  return address ? { email: address } : { phone: parseMobile(phone) ?? phone };
}

const USUAL_NAMES = { phone: 'phone', email: 'email' };

/** A mobile number, or else an e-mail address. Where SMS cannot carry a code, only the latter. */
export function ContactField({
  names = USUAL_NAMES,
  hint,
}: {
  names?: typeof USUAL_NAMES;
  hint?: string;
}): ReactNode {
  const { t } = useTranslation('auth');
  const { unregister } = useFormContext();
  const sms = useSmsCodes();
  // A draft or a profile may fill the e-mail address in after the first render.
  const hasEmail = Boolean(useWatch({ name: names.email }));
  const [wantsEmail, setWantsEmail] = useState(false);
  if (hasEmail && !wantsEmail) setWantsEmail(true);
  const byPhone = sms && !wantsEmail;

  function swap(): void {
    unregister(byPhone ? names.phone : names.email);
    setWantsEmail(!wantsEmail);
  }

  if (sms === undefined) return <Loading />;
  return (
    <>
      {byPhone ? (
        <PhoneField name={names.phone} label={t('code.mobile')} hint={hint} />
      ) : (
        <EmailField name={names.email} hint={hint} />
      )}
      {sms && (
        <div className="cluster">
          <Button variant="quiet" size="small" onClick={swap}>
            {t(byPhone ? 'code.useEmail' : 'code.usePhone')}
          </Button>
        </div>
      )}
    </>
  );
}
