import { mayBeBombay } from '@veersetu/domain/blood/bombay';
import { type Component, COMPONENTS } from '@veersetu/domain/blood/components';
import { BLOOD_GROUPS, type BloodGroup } from '@veersetu/domain/blood/groups';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { BombayField } from '../../forms/bombay-field';
import { ChoiceField } from '../../forms/choice-field';
import { Form } from '../../forms/form';
import { SelectField } from '../../forms/text-field';
import { groupSign } from '../../i18n/format';
import { Section } from '../../ui/section';
import { StockList } from './stock-list';

interface Wanted {
  bloodGroup?: BloodGroup;
  bombay: boolean;
  bloodType: Component;
}

/** Looks as soon as a group is chosen. */
export function StockSearch({ pinCode }: { pinCode: string }): ReactNode {
  const { t } = useTranslation(['stock', 'common']);
  const form = useForm<Wanted>({ defaultValues: { bombay: false, bloodType: 'DRC' } });
  const [bloodGroup, bombay, bloodType] = useWatch({
    control: form.control,
    name: ['bloodGroup', 'bombay', 'bloodType'],
  });
  return (
    <Section title={t('search.title')}>
      <Form form={form} onSubmit={() => undefined}>
        <SelectField
          name="bloodType"
          label={t('search.component')}
          options={COMPONENTS.map((value) => ({ value, label: t(`common:components.${value}`) }))}
        />
        <ChoiceField
          name="bloodGroup"
          label={t('search.group')}
          layout="four"
          options={BLOOD_GROUPS.map((value) => ({ value, label: groupSign(value) }))}
        />
        <BombayField label={t('search.bombay')} hint={t('search.bombayHint')} />
      </Form>
      {bloodGroup && COMPONENTS.includes(bloodType) && (
        <StockList
          {...{ pinCode, bloodGroup, bloodType }}
          bombay={bombay && mayBeBombay(bloodGroup)}
        />
      )}
    </Section>
  );
}
