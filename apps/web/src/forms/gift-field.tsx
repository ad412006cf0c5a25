import { COMPONENTS, GIFTS, giftStatedAs, type Gift } from '@veersetu/domain/blood/components';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SelectField } from './text-field';
import type { FieldProps } from './use-field';

/** The calls name a gift by a component, where DRC would mislead: it means a double donation. */
export const componentStating = (gift: Gift): string =>
  COMPONENTS.find((component) => giftStatedAs(component) === gift) ?? gift;

/** What a donor gave. */
export function GiftField(props: FieldProps): ReactNode {
  const { t } = useTranslation();
  const options = GIFTS.map((value) => ({ value, label: t(`gifts.${value}`) }));
  return <SelectField options={options} {...props} />;
}
