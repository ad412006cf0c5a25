import type { Language } from '@veersetu/domain/languages/languages';
import { useEffect } from 'react';
import { ask } from '../api/send';
import { localStore } from '../app/local-store';
import { useAppSelector } from '../app/store';
import { storedSession } from '../session/session-storage';
import { asLanguage, currentLanguage, showLanguage } from './i18n';

/** Set while the account has not heard of a choice made on this device. */
const UNSAVED_KEY = 'languageUnsaved';

async function agreeWithAccount(): Promise<void> {
  if (!storedSession()) return;
  try {
    const unsaved = asLanguage(localStore.get(UNSAVED_KEY));
    if (unsaved) {
      await ask('setLanguage', { language: unsaved });
      localStore.remove(UNSAVED_KEY);
      return;
    }
    const shown = currentLanguage();
    const language = asLanguage((await ask('getMyAccount', {})).language) ?? 'en';
    const chosenMeanwhile = localStore.get(UNSAVED_KEY) ?? currentLanguage() !== shown;
    if (language !== shown && !chosenMeanwhile) await showLanguage(language);
  } catch {
    // The screens keep their language, and the next visit tries again.
  }
}

export async function chooseLanguage(language: Language): Promise<void> {
  localStore.set(UNSAVED_KEY, language);
  await showLanguage(language);
  await agreeWithAccount();
}

/** The account's language follows the member to any device, and is the language of their mails. */
export function useAccountLanguage(): void {
  const uid = useAppSelector((state) => state.session.uid);
  useEffect(() => void agreeWithAccount(), [uid]);
}
