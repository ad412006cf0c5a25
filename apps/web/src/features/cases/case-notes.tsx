import { MAX_NOTE_LENGTH } from '@veersetu/domain/cases/limits';
import { after, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { Answer } from '../../api/call-types';
import { send } from '../../api/send';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { SelectField, TextAreaField } from '../../forms/text-field';
import { formatTime } from '../../i18n/format';
import { classes } from '../../ui/classes';
import { Facts } from '../../ui/facts';
import { Section } from '../../ui/section';
import { useStaff } from '../workspace/use-staff';
import { NextStep } from './cases-table';
import styles from './cases.module.css';

export interface CaseProps {
  partnerId: string;
  file: Answer<'getCaseFile'>;
}

const MINUTES_AHEAD = [15, 30, 60, 120, 240, 480];
const NEVER = 'never';

function lookAgainAfter(choice: string): string | null | undefined {
  if (choice === NEVER) return null;
  return choice ? after(new Date(), Number(choice) * MINUTE).toISOString() : undefined;
}

function NoteForm({ partnerId, file: { rid, status, owner, lookAgainAt } }: CaseProps): ReactNode {
  const { t } = useTranslation('cases');
  const { staff } = useStaff(partnerId);
  const form = useForm({ defaultValues: { note: '', lookAgain: '', owner: '' } });

  async function submit({
    lookAgain,
    ...values
  }: Record<'note' | 'lookAgain' | 'owner', string>): Promise<void> {
    await send('updateCase', { partnerId, rid, ...values, lookAgainAt: lookAgainAfter(lookAgain) });
    form.reset();
  }

  const times = MINUTES_AHEAD.map((minutes) => ({
    value: String(minutes),
    label:
      minutes * MINUTE < HOUR
        ? t('notes.inMinutes', { minutes })
        : t('notes.inHours', { count: (minutes * MINUTE) / HOUR }),
  }));
  return (
    <Form form={form} onSubmit={submit}>
      <TextAreaField
        rows={2}
        name="note"
        optional
        label={t('notes.note')}
        maxLength={MAX_NOTE_LENGTH}
      />
      {status === 'open' && (
        <div className="pair">
          <SelectField
            name="lookAgain"
            optional
            label={t('notes.lookAgain')}
            placeholder={t('notes.unchanged')}
            options={lookAgainAt ? [...times, { value: NEVER, label: t('notes.never') }] : times}
          />
          <SelectField
            name="owner"
            optional
            label={t('notes.handTo')}
            placeholder={t('notes.unchanged')}
            options={staff
              .filter(({ uid }) => uid !== owner)
              .map(({ uid, name }) => ({ value: uid, label: name }))}
          />
        </div>
      )}
      <SubmitButton variant="dark" size="small">
        {t('notes.save')}
      </SubmitButton>
    </Form>
  );
}

export function CaseNotes({ partnerId, file }: CaseProps): ReactNode {
  const { t } = useTranslation('cases');
  const { nameOf } = useStaff(partnerId);
  return (
    <Section title={t('notes.title')}>
      <Facts
        items={[
          [t('table.owner'), file.owner ? nameOf(file.owner) : t('nobody')],
          [t('table.next'), file.nextAction && <NextStep row={file} />],
          [t('notes.lookAgain'), file.lookAgainAt && formatTime(file.lookAgainAt)],
        ]}
      />
      {file.notes.length > 0 && (
        <ol className={classes('stack', styles.notes)} aria-label={t('notes.title')} tabIndex={0}>
          {file.notes.map(({ id, at, author, text, handedTo }) => (
            <li key={id}>
              <p className="muted small">
                {nameOf(author ?? '')}, {formatTime(at)}
              </p>
              {handedTo && (
                <strong>
                  {handedTo === author
                    ? t('notes.took')
                    : t('notes.handed', { name: nameOf(handedTo) })}
                </strong>
              )}
              {text && <p className="paragraphs">{text}</p>}
            </li>
          ))}
        </ol>
      )}
      {file.patientName !== null && <NoteForm partnerId={partnerId} file={file} />}
    </Section>
  );
}
