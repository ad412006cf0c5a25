import { formatPhone } from '@veersetu/domain/input/phone';
import { ask } from '../api/send';
import { useCall } from '../api/use-call';
import { currentLanguage } from '../i18n/i18n';

/** Where a code can be sent. */
export type Contact = { email: string } | { phone: string };

export const showContact = (contact: Contact): string =>
  'email' in contact ? contact.email : formatPhone(contact.phone);

export async function sendCode(contact: Contact): Promise<void> {
  await ask('requestSignInCode', { ...contact, language: currentLanguage() });
}

/** Whether codes can go by SMS. Undefined until the server has answered, and false if it cannot. */
export function useSmsCodes(): boolean | undefined {
  const { data, failure } = useCall('getSignInOptions', {});
  return failure ? false : data?.sms;
}
