import type { TableReport } from '@veersetu/contracts/tables';
import {
  DATE_MEANINGS,
  DATE_ORDERS,
  TABLE_KINDS,
  type ColumnLayout,
  type DateOrder,
  type Meaning,
  type TableKindName,
} from '@veersetu/domain/spreadsheets/table';
import { useEffect, useRef, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ChoiceField } from '../../forms/choice-field';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { SelectField } from '../../forms/text-field';
import { formatNumber } from '../../i18n/format';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import styles from './spreadsheets.module.css';
import type { TableAnswers, TableImport } from './use-table-import';

type YesNo = 'yes' | 'no';

/** Columns and words go by their numbers, since a form's field cannot have any text for a name. */
interface Values {
  meanings: (Meaning | 'ignore')[];
  dateOrder?: DateOrder;
  gave: (YesNo | undefined)[][];
  allGave?: YesNo;
}

const yesNo = (value: boolean | null | undefined): YesNo | undefined =>
  value == null ? undefined : value ? 'yes' : 'no';

/** The guesses, or after a step back the answers that were given. */
function valuesOf(columns: ColumnLayout[], answers: TableAnswers): Values {
  const mapping = JSON.parse(answers.mapping ?? '{}') as Record<string, Meaning | undefined>;
  const said = new Map(
    Object.entries(JSON.parse(answers.statusWords ?? '{}') as Record<string, boolean>),
  );
  return {
    meanings: columns.map(
      ({ header, meaning }) => (answers.mapping ? mapping[header] : meaning) ?? 'ignore',
    ),
    dateOrder: answers.dateOrder,
    gave: columns.map(({ words }) => words.map(({ word, gave }) => yesNo(said.get(word) ?? gave))),
    allGave: yesNo(answers.allGave),
  };
}

function answersOf(
  columns: ColumnLayout[],
  { meanings, dateOrder, gave, allGave }: Values,
): TableAnswers {
  const statuses = columns.flatMap(({ words }, column) =>
    meanings[column] === 'donated'
      ? words.map(({ word }, at) => [word, gave[column]?.[at] === 'yes'])
      : [],
  );
  return {
    mapping: JSON.stringify(
      Object.fromEntries(columns.map(({ header }, at) => [header, meanings[at]])),
    ),
    dateOrder,
    ...(statuses.length > 0 && { statusWords: JSON.stringify(Object.fromEntries(statuses)) }),
    ...(allGave && { allGave: allGave === 'yes' }),
  };
}

function WhoGave({
  columns,
  meanings,
}: {
  columns: ColumnLayout[];
  meanings: Values['meanings'];
}): ReactNode {
  const { t } = useTranslation('spreadsheets');
  const options = (['yes', 'no'] as const).map((value) => ({ value, label: t(`gave.${value}`) }));
  const saysWho = ({ samples }: ColumnLayout, at: number): boolean =>
    meanings[at] === 'donated' && samples.length > 0;
  if (!columns.some(saysWho)) {
    const all = (['yes', 'no'] as const).map((value) => ({ value, label: t(`allGave.${value}`) }));
    return (
      <ChoiceField
        name="allGave"
        label={t('allGave.question')}
        hint={t('allGave.hint')}
        options={all}
      />
    );
  }
  return (
    <>
      <h3 className="subheading">{t('gave.question')}</h3>
      <div className={styles.columns}>
        {columns.map(
          (column, at) =>
            saysWho(column, at) &&
            column.words.map(({ word, rows }, index) => (
              <ChoiceField
                key={word}
                name={`gave.${at}.${index}`}
                label={word ? `“${word}”` : t('gave.blank')}
                hint={t('gave.rows', { number: formatNumber(rows) })}
                layout="tiles"
                options={options}
              />
            )),
        )}
      </div>
    </>
  );
}

interface Props {
  kind: TableKindName;
  flow: TableImport<TableReport>;
}

/** Shows each column's guessed meaning beside its first values, and asks what the file cannot tell. */
export function ColumnsStep({ kind, flow }: Props): ReactNode {
  const { t } = useTranslation(['spreadsheets', 'common']);
  const { file, columns = [], answers = {} } = flow.progress ?? {};
  const form = useForm<Values>({ defaultValues: valuesOf(columns, answers) });
  const meanings = useWatch({ control: form.control, name: 'meanings' });
  // The button that had the focus has gone.
  const lead = useRef<HTMLParagraphElement>(null);
  useEffect(() => lead.current?.focus(), []);

  const options = ([...TABLE_KINDS[kind].meanings, 'ignore'] as const).map((value) => ({
    value,
    label: t(`meanings.${value}`),
  }));
  const ambiguous = columns.find(
    ({ ambiguousDate }, at) => ambiguousDate && DATE_MEANINGS.some((it) => it === meanings[at]),
  );
  const lacksDonations = kind === 'donors' && !meanings.some((it) => it.endsWith('Donation'));
  return (
    <Form form={form} onSubmit={(values) => flow.settle(answersOf(columns, values))}>
      <p ref={lead} tabIndex={-1}>
        {t('lead', { name: file?.name })}
      </p>
      <div className={styles.columns}>
        {columns.map(({ header, samples }, at) => (
          <SelectField
            key={header}
            name={`meanings.${at}`}
            label={header}
            hint={samples.join(' · ') || t('empty')}
            options={options}
          />
        ))}
      </div>
      {!meanings.includes('name') && <Notice tone="warning">{t('needsName')}</Notice>}
      {lacksDonations && <Notice tone="warning">{t('noDonations')}</Notice>}
      {ambiguous && (
        <ChoiceField
          name="dateOrder"
          label={t('dateOrder.question', { date: ambiguous.ambiguousDate })}
          layout="tiles"
          options={DATE_ORDERS.map((value) => ({ value, label: t(`dateOrder.${value}`) }))}
        />
      )}
      {kind === 'roster' && <WhoGave columns={columns} meanings={meanings} />}
      <div className="actions">
        <SubmitButton>{t('next')}</SubmitButton>
        <Button variant="secondary" onClick={flow.reset}>
          {t('otherFile')}
        </Button>
      </div>
    </Form>
  );
}
