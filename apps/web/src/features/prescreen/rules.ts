import {
  DEFERRAL_RULES,
  type DeferralReason,
  type DeferralRule,
  type Wait,
} from '@veersetu/domain/eligibility/deferrals';
import { i18n } from '../../i18n/i18n';

export const ruleFor = (reason: DeferralReason | undefined): DeferralRule | undefined =>
  DEFERRAL_RULES.find(({ reasons }) => reasons.some((listed) => listed === reason));

/** "in the last 12 months", "now" or "ever". */
export function waitText(wait: Wait): string {
  const t = i18n.getFixedT(null, 'prescreen');
  if (typeof wait === 'string') return t(`waits.${wait}`);
  return 'months' in wait ? t('waits.months', wait) : t('waits.days', wait);
}
