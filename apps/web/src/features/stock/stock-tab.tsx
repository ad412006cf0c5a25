import type { StockSignalView } from '@veersetu/contracts/calls/stock';
import { mayBeBombay, needsBombayDonors } from '@veersetu/domain/blood/bombay';
import { type Component, COMPONENTS } from '@veersetu/domain/blood/components';
import { BLOOD_GROUPS } from '@veersetu/domain/blood/groups';
import {
  type Product,
  productKey,
  STOCK_LEVELS,
  type StockLevel,
} from '@veersetu/domain/stock/stock';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { TIMINGS } from '../../app/timings';

import { ChoiceField } from '../../forms/choice-field';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { formatTime, groupNeeded } from '../../i18n/format';
import { usePopup } from '../../popups/use-popup';
import { Filter } from '../../ui/filter';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import type { TabProps } from '../workspace/tabs';

const UNSAID = 'unsaid';
type Levels = Record<string, StockLevel | typeof UNSAID>;

function productsOf(component: Component): Product[] {
  const ordinary = BLOOD_GROUPS.map((bloodGroup) => ({ bloodGroup, bombay: false, component }));
  const bombay = ordinary
    .filter(({ bloodGroup }) => mayBeBombay(bloodGroup))
    .map((product) => ({ ...product, bombay: true }));
  return [...ordinary, ...bombay.filter(needsBombayDonors)];
}
const PRODUCTS = COMPONENTS.flatMap(productsOf);

const levelsIn = ({ items }: StockSignalView): Levels => ({
  ...Object.fromEntries(PRODUCTS.map((product) => [productKey(product), UNSAID] as const)),
  ...Object.fromEntries(
    items.map((it) => [productKey({ ...it, component: it.bloodType }), it.level]),
  ),
});

const itemsIn = (levels: Partial<Levels>): StockSignalView['items'] =>
  PRODUCTS.flatMap((product) => {
    const [{ bloodGroup, bombay, component }, level] = [product, levels[productKey(product)]];
    return level && level !== UNSAID ? { bloodGroup, bombay, bloodType: component, level } : [];
  });

function StockForm({
  partnerId,
  signal,
}: {
  partnerId: string;
  signal: StockSignalView;
}): ReactNode {
  const { t } = useTranslation(['stock', 'common']);
  const popup = usePopup();
  const [shown, setShown] = useState<Component>('WHOLE BLOOD');
  // A colleague's save comes in without undoing what is being changed here.
  const form = useForm<Levels>({
    values: levelsIn(signal),
    resetOptions: { keepDirtyValues: true },
  });
  const items = itemsIn(useWatch({ control: form.control }));
  const options = [
    ...STOCK_LEVELS.map((value) => ({ value, label: t(`levels.${value}`) })),
    { value: UNSAID, label: t('own.unsaid') },
  ];
  const labelOf = (component: Component): string =>
    t('own.count', {
      component: t(`common:components.${component}`),
      said: items.filter(({ bloodType }) => bloodType === component).length,
    });

  async function save(levels: Levels): Promise<void> {
    await send('setStockSignal', { partnerId, items: itemsIn(levels) });
    form.reset(levels, { keepDirtyValues: false });
    popup({ tone: 'success', title: t('common:done'), text: t('own.saved') });
  }

  return (
    <Form form={form} onSubmit={save}>
      <Filter values={COMPONENTS} current={shown} labelOf={labelOf} onChange={setShown} />
      <div className="grid">
        {productsOf(shown).map((product) => (
          <ChoiceField
            key={productKey(product)}
            name={productKey(product)}
            label={groupNeeded(product)}
            layout="two"
            options={options}
          />
        ))}
      </div>
      <div className="actions">
        <SubmitButton>{t('own.save')}</SubmitButton>
      </div>
    </Form>
  );
}

function SignalAge({
  signal: { saidAt, lapsesAt, lapsed },
}: {
  signal: StockSignalView;
}): ReactNode {
  const { t } = useTranslation('stock');
  if (!saidAt || !lapsesAt) return null;
  if (lapsed) return <Notice tone="warning">{t('own.lapsed')}</Notice>;
  return (
    <Notice>{t('own.said', { saidAt: formatTime(saidAt), lapsesAt: formatTime(lapsesAt) })}</Notice>
  );
}

export default function StockTab({ partner: { partnerId } }: TabProps): ReactNode {
  const { t } = useTranslation('stock');
  const query = useCall('getStockSignal', { partnerId }, { everyMs: TIMINGS.slowRefresh });
  return (
    <Section title={t('own.title')}>
      <p>{t('own.lead')}</p>
      <Loaded query={query}>
        {(signal) => (
          <>
            <SignalAge signal={signal} />
            <StockForm partnerId={partnerId} signal={signal} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
