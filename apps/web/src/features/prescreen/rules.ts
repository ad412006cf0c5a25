import { SOMETHING_ELSE } from '@veersetu/domain/eligibility/advice';
import { DEFERRAL_RULES, type Wait } from '@veersetu/domain/eligibility/deferrals';
import type { Option } from '../../forms/field';
import { i18n } from '../../i18n/i18n';

/** "in the last 12 months", "now" or "ever". */
export function waitText(wait: Wait): string {
  const t = i18n.getFixedT(null, 'prescreen');
  if (typeof wait === 'string') return t(`waits.${wait}`);
  if ('monthsAfterDelivery' in wait) return t('waits.whileItLasts');
  return 'months' in wait ? t('waits.months', wait) : t('waits.days', wait);
}

/** Every cause of a deferral, grouped by its wait, the shortest first. */
export function causeOptions(): Option[] {
  const t = i18n.getFixedT(null, 'prescreen');
  const listed = DEFERRAL_RULES.toReversed().flatMap(({ reasons, wait }) =>
    reasons.map((value) => ({ value, label: t(`causes.${value}`), group: waitText(wait) })),
  );
  return [...listed, { value: SOMETHING_ELSE, label: t('somethingElse') }];
}
