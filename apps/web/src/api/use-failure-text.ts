import { useTranslation } from 'react-i18next';
import { formatWait } from '../i18n/format';
import { findText } from '../i18n/i18n';
import { tablePlace } from '../i18n/table-place';
import type { Failure } from './failure';

export function useReasonText(): (reason: string, range?: { min: number; max: number }) => string {
  const { t } = useTranslation();
  return (reason, range) =>
    range ? t('form.range', range) : (findText(`reasons.${reason}`) ?? t('reasons.invalid'));
}

export function useFailureText(): (failure: Failure) => string {
  const { t } = useTranslation();
  const reasonText = useReasonText();
  return ({ code, message, fieldCodes = {}, ranges, tableFault, waitMs }) => {
    if (tableFault) {
      const { kind, values } = tableFault;
      return t(`table.faults.${kind}`, { ...values, where: tablePlace(String(values.where)) });
    }
    if (code === 'TOO_FAST' && waitMs) return t('form.tooFast', { when: formatWait(waitMs) });
    return (
      Object.entries(fieldCodes)
        .map(([name, reason]) => reasonText(reason, ranges?.[name]))
        .join(' ') ||
      (findText(`codes.${code}`) ?? message ?? t('codes.INTERNAL'))
    );
  };
}
