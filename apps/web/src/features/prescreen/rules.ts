import {
  DEFERRAL_RULES,
  type DeferralRule,
  type Wait,
} from '@veersetu/domain/eligibility/deferrals';
import type { Option } from '../../forms/field';
import { i18n } from '../../i18n/i18n';

export const ruleFor = (reason: string | undefined): DeferralRule | undefined =>
  DEFERRAL_RULES.find(({ reasons }) => reasons.some((listed) => listed === reason));

/** "in the last 12 months", "now" or "ever". */
export function waitText(wait: Wait): string {
  const t = i18n.getFixedT(null, 'prescreen');
  if (typeof wait === 'string') return t(`waits.${wait}`);
  return 'months' in wait ? t('waits.months', wait) : t('waits.days', wait);
}

/** Every cause of a deferral, grouped by its wait, the shortest first. */
export function causeOptions(): Option[] {
  const t = i18n.getFixedT(null, 'prescreen');
  return DEFERRAL_RULES.toReversed().flatMap(({ reasons, wait }) =>
    reasons.map((value) => ({ value, label: t(`causes.${value}`), group: waitText(wait) })),
  );
}
