import type { RequestView } from '@veersetu/contracts/calls/request-views';
import { CALL_OUTCOMES, type CallOutcome } from '@veersetu/domain/helplines/call-list';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { Sent } from '../../api/call-types';
import { send } from '../../api/send';
import { useAction } from '../../api/use-action';
import { checkPastDay } from '../../forms/checks';
import { FormDialog } from '../../forms/form-dialog';
import { TextField } from '../../forms/text-field';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Dialog } from '../../ui/dialog';
import { FailureNotice } from '../../ui/failure-notice';
import { NeedCentre } from '../need/need-centre';
import { useArrival } from '../pledge/use-arrival';
import styles from './call-list.module.css';

type Given = Omit<Sent<'recordCallOutcome'>, 'rid' | 'id'>;

interface Props {
  request: RequestView;
  person: { id: string; name: string };
  onDone: () => void;
}

function Coming({
  request,
  name,
  record,
  onClose,
}: {
  request: RequestView;
  name: string;
  record: (given: Given) => Promise<void>;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('call-list');
  const arrival = useArrival(request, t('coming.when'));
  const save = useAction(async () => {
    const arriveBy = arrival.read();
    if (arriveBy) await record({ outcome: 'coming', arriveBy });
  });
  return (
    <Dialog title={t('coming.title', { name })} onClose={onClose}>
      <p>{t('coming.ask')}</p>
      <NeedCentre need={request} />
      {arrival.element}
      <FailureNotice failure={save.failure} />
      <Button variant="positive" busy={save.busy} onClick={() => save.run()}>
        {t('coming.save')}
      </Button>
      <Button variant="quiet" onClick={onClose}>
        {t('back')}
      </Button>
    </Dialog>
  );
}

function GaveRecently({
  name,
  record,
  onClose,
}: {
  name: string;
  record: (given: Given) => Promise<void>;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('call-list');
  const form = useForm<{ lastDonation?: string }>();
  return (
    <FormDialog
      title={t('gave.title', { name })}
      submitLabel={t('gave.save')}
      form={form}
      onSubmit={(values) => record({ outcome: 'gave-recently', ...values })}
      onClose={onClose}
    >
      <TextField
        name="lastDonation"
        type="date"
        label={t('gave.when')}
        hint={t('gave.hint')}
        check={checkPastDay}
        optional
      />
    </FormDialog>
  );
}

/** These take a further answer, or cannot be undone. */
const ASKS_FIRST: CallOutcome[] = ['coming', 'gave-recently', 'never-again'];

export function OutcomeButtons({ request, person: { id, name }, onDone }: Props): ReactNode {
  const { t } = useTranslation('call-list');
  const [asking, setAsking] = useState<CallOutcome>();
  const close = (): void => setAsking(undefined);
  const record = (given: Given): Promise<void> =>
    send('recordCallOutcome', { rid: request.rid, id, ...given }).then(onDone);
  const atOnce = useAction((outcome: CallOutcome) => record({ outcome }));

  return (
    <>
      <div className={styles.pairs} role="group" aria-label={t('howDidItGo', { name })}>
        {CALL_OUTCOMES.map((outcome) => (
          <Button
            key={outcome}
            variant={outcome === 'coming' ? 'dark' : 'secondary'}
            onClick={() =>
              ASKS_FIRST.includes(outcome) ? setAsking(outcome) : atOnce.run(outcome)
            }
          >
            {t(`outcomes.${outcome}`)}
          </Button>
        ))}
      </div>
      <FailureNotice failure={atOnce.failure} />
      {asking === 'coming' && (
        <Coming request={request} name={name} record={record} onClose={close} />
      )}
      {asking === 'gave-recently' && <GaveRecently name={name} record={record} onClose={close} />}
      {asking === 'never-again' && (
        <ConfirmDialog
          title={t('never.title', { name })}
          confirmLabel={t('never.confirm')}
          onConfirm={() => record({ outcome: 'never-again' })}
          onClose={close}
        >
          <p>{t('never.text')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
