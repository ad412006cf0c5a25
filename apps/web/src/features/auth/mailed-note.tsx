import { RESET_LINK_LIFETIME } from '@veersetu/domain/accounts/limits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { keepFor, kept, localStore } from '../../app/local-store';
import { Notice } from '../../ui/notice';

const KEY = 'signedUpAs';

export const rememberMailed = (email: string): void => keepFor(KEY, email, RESET_LINK_LIFETIME);
export const forgetMailed = (): void => localStore.remove(KEY);
export const justSignedUp = (): boolean => kept(KEY) !== undefined;

/** The pop-up after sign-up is brief, and a login form without a password is a dead end. */
export function MailedNote(): ReactNode {
  const { t } = useTranslation('auth');
  const email = kept(KEY);
  return (
    typeof email === 'string' && (
      <Notice tone="success" title={t('checkMail')}>
        {t('signUp.mailed', { email })}
      </Notice>
    )
  );
}
