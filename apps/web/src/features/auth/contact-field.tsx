import { parseEmail } from '@veersetu/domain/input/account';
import { parseMobile } from '@veersetu/domain/input/phone';
import { type ReactNode, useState, useEffect } from 'react';
import { useFormContext } from 'react-hook-form';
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
  const mobile = parseMobile(phone);
  return mobile ? { phone: mobile } : { email: parseEmail(email) ?? email };
}

/** A mobile number, or else an e-mail address. Where SMS cannot carry a code, only the latter. */
export function ContactField({ hint }: { hint?: string }): ReactNode {
  const { t } = useTranslation('auth');
  const { unregister, getValues } = useFormContext<ContactValues>();
  const sms = useSmsCodes();
  const [wantsEmail, setWantsEmail] = useState(Boolean(getValues('email')));
  const byPhone = sms && !wantsEmail;
  useEffect(() => {
    if (sms !== undefined) unregister(byPhone ? 'email' : 'phone');
  }, [sms, byPhone, unregister]);

  if (sms === undefined) return <Loading />;
  return (
    <>
      {byPhone ? (
        <PhoneField name="phone" label={t('code.mobile')} hint={hint} />
      ) : (
        <EmailField name="email" hint={hint} />
      )}
      {sms && (
        <div className="cluster">
          <Button variant="quiet" size="small" onClick={() => setWantsEmail(!wantsEmail)}>
            {t(byPhone ? 'code.useEmail' : 'code.usePhone')}
          </Button>
        </div>
      )}
    </>
  );
}
