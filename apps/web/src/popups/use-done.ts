import { useTranslation } from 'react-i18next';
import { pathTo } from '../app/path-to';
import { usePopup } from './use-popup';

/** Says that something is done, and then leads home. */
export function useDone(): (text: string) => void {
  const { t } = useTranslation();
  const popup = usePopup();
  return (text) => popup({ tone: 'success', title: t('done'), text, then: pathTo('home') });
}
