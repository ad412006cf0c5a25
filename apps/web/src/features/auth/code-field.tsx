import { SIGN_IN_CODE } from '@veersetu/domain/accounts/limits';
import { tidyCode } from '@veersetu/domain/input/text';
import { MINUTE } from '@veersetu/domain/time/durations';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../api/use-action';
import { TextField } from '../../forms/text-field';
import { ONE_TIME_CODE } from '../../forms/text-input';
import { type Contact, sendCode, showContact } from '../../session/contact';
import { Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Notice } from '../../ui/notice';

/** Says where the code went, takes it, and can send another. */
export function CodeField({ name, contact }: { name: string; contact: Contact }): ReactNode {
  const { t } = useTranslation('auth');
  const [resent, setResent] = useState(false);
  const resend = useAction(() => sendCode(contact).then(() => setResent(true)));
  const via = 'email' in contact ? 'email' : 'sms';
  return (
    <>
      <Notice tone="success" announce key={String(resent)}>
        {t(`code.${via}.${resent ? 'resent' : 'sent'}`, { contact: showContact(contact) })}
      </Notice>
      <TextField
        name={name}
        label={t('code.label', { digits: SIGN_IN_CODE.digits })}
        hint={t(`code.${via}.hint`, { minutes: SIGN_IN_CODE.lifetime / MINUTE })}
        {...ONE_TIME_CODE}
        autoFocus
      />
      <FailureNotice failure={resend.failure} />
      <div className="cluster">
        <Button variant="quiet" size="small" busy={resend.busy} onClick={() => resend.run()}>
          {t('code.resend')}
        </Button>
      </div>
    </>
  );
}

/** People paste a code with the words around it. */
export const digitsOf = (typed: string): string => tidyCode(typed).replace(/\D/g, '') || typed;
