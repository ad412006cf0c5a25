import type { AttendeeView } from '@veersetu/contracts/calls/camp-desk';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { send } from '../../../api/send';
import { useAction } from '../../../api/use-action';
import { pathTo } from '../../../app/path-to';
import { groupSign } from '../../../i18n/format';
import { useSmsCodes } from '../../../session/contact';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { Notice } from '../../../ui/notice';
import { ConfirmGiftDialog } from './confirm-gift-dialog';
import { WalkInDialog } from './walk-in-dialog';

export interface DeskProps {
  campId: string;
  open: boolean;
  organizes: boolean;
}

const TONES = {
  coming: 'neutral',
  checkedIn: 'warning',
  donated: 'success',
  revoked: 'danger',
} as const;

interface Props extends DeskProps {
  person: AttendeeView;
  undone: boolean;
  onUndone: (undone: boolean) => void;
}

export function PersonRow({ person, undone, onUndone, campId, open, organizes }: Props): ReactNode {
  const { t } = useTranslation('camps');
  const canText = useSmsCodes();
  const { id, name, status, phoneEnd, bloodGroup, mailable, member, vid } = person;
  const [confirming, setConfirming] = useState(false);
  const [editing, setEditing] = useState(false);
  const change = useAction(async (call: 'checkIn' | 'undoCheckIn') => {
    await send(call, { campId, id });
    onUndone(call === 'undoCheckIn');
  });
  const answer = useAction((isMember: boolean) => send('editAttendee', { campId, id, isMember }));
  const mayEdit = open && !undone && person.editable && (organizes || status !== 'donated');
  const details = [
    member === 'yes' && t('people.member'),
    bloodGroup && groupSign(bloodGroup),
    phoneEnd && t('people.phoneEnd', { phoneEnd }),
    !mailable && canText === false && t('people.noEmail'),
  ];

  return (
    <li className="stack-sm">
      <div className="cluster spread">
        <strong>{name}</strong>
        {undone ? (
          <Badge>{t('people.undone')}</Badge>
        ) : (
          <Badge tone={TONES[status]}>{t(`attendances.${status}`)}</Badge>
        )}
      </div>
      <p className="muted small">{details.filter(Boolean).join(' · ')}</p>
      {mayEdit && member === 'maybe' && (
        <Notice tone="warning">
          <p>{t('people.maybeMember', { name })}</p>
          <div className="cluster">
            <Button variant="secondary" size="small" onClick={() => answer.run(true)}>
              {t('people.isMember')}
            </Button>
            <Button variant="secondary" size="small" onClick={() => answer.run(false)}>
              {t('people.isNotMember')}
            </Button>
          </div>
        </Notice>
      )}
      <FailureNotice failure={change.failure ?? answer.failure} />
      <div className="cluster">
        {open && (undone || status === 'coming') && (
          <Button variant="secondary" busy={change.busy} onClick={() => change.run('checkIn')}>
            {t(undone ? 'people.putBack' : 'people.checkIn')}
          </Button>
        )}
        {open && !undone && status === 'checkedIn' && (
          <>
            {organizes && (
              <Button variant="positive" onClick={() => setConfirming(true)}>
                {t('people.confirm')}
              </Button>
            )}
            <Button variant="quiet" busy={change.busy} onClick={() => change.run('undoCheckIn')}>
              {t('people.undo')}
            </Button>
          </>
        )}
        {mayEdit && (
          <Button variant="quiet" onClick={() => setEditing(true)}>
            {t('people.edit')}
          </Button>
        )}
        {vid && <Link to={pathTo('verifyDonor', { vid })}>{t('people.verify')}</Link>}
      </div>
      {confirming && (
        <ConfirmGiftDialog campId={campId} person={person} onClose={() => setConfirming(false)} />
      )}
      {editing && (
        <WalkInDialog campId={campId} person={person} onClose={() => setEditing(false)} />
      )}
    </li>
  );
}
