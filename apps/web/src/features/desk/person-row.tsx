import type { AttendeeView } from '@veersetu/contracts/calls/camp-desk';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAction } from '../../api/use-action';
import { pathTo } from '../../app/path-to';
import { groupSign } from '../../i18n/format';
import { useWording } from '../../i18n/use-wording';
import { useSmsCodes } from '../../session/contact';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Notice } from '../../ui/notice';
import { ConfirmGiftDialog } from './confirm-gift-dialog';
import type { Desk } from './desk';
import { WalkInDialog } from './walk-in-dialog';

const TONES = {
  coming: 'neutral',
  checkedIn: 'warning',
  donated: 'success',
  revoked: 'danger',
} as const;

interface Props<Person extends AttendeeView> {
  desk: Desk<Person>;
  person: Person;
  undone: boolean;
  onUndone: (undone: boolean) => void;
}

export function PersonRow<Person extends AttendeeView>({
  desk,
  person,
  undone,
  onUndone,
}: Props<Person>): ReactNode {
  const t = useWording('desk', desk.wording);
  const { open, organizes } = desk;
  const canText = useSmsCodes();
  const { name, status, phoneEnd, bloodGroup, mailable, member, vid, turnedAway, bagNumber } =
    person;
  const [confirming, setConfirming] = useState(false);
  const [editing, setEditing] = useState(false);
  const change = useAction(async (call: 'checkIn' | 'undoCheckIn') => {
    const isGone = call === 'undoCheckIn' && !('id' in (await desk.undo(person)));
    if (call === 'checkIn') await desk.checkIn(person);
    onUndone(isGone);
  });
  const answer = useAction((isMember: boolean) => desk.edit(person, { isMember }));
  const mayEdit = open && !undone && person.editable && (organizes || status !== 'donated');
  const isWaiting = open && !undone && status === 'checkedIn' && !turnedAway;
  const details = [
    member === 'yes' && t('people.member'),
    bloodGroup && groupSign(bloodGroup),
    phoneEnd && t('people.phoneEnd', { phoneEnd }),
    bagNumber && t('people.bag', { bagNumber }),
    !mailable && canText === false && t('people.noEmail'),
  ];

  return (
    <li className="stack-sm">
      <div className="cluster spread">
        <strong>{name}</strong>
        {undone ? (
          <Badge>{t('people.undone')}</Badge>
        ) : (
          <Badge tone={turnedAway ? 'danger' : TONES[status]}>
            {t(turnedAway ? 'people.turnedAway' : `attendances.${status}`)}
          </Badge>
        )}
      </div>
      <p className="muted small">{details.filter(Boolean).join(' · ')}</p>
      {desk.notes?.(person)}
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
        {open && desk.add && (undone || status === 'coming') && (
          <Button variant="secondary" busy={change.busy} onClick={() => change.run('checkIn')}>
            {t(undone ? 'people.putBack' : 'people.checkIn')}
          </Button>
        )}
        {organizes && (isWaiting || desk.mayHaveGiven?.(person)) && (
          <Button variant={turnedAway ? 'quiet' : 'positive'} onClick={() => setConfirming(true)}>
            {t('people.confirm')}
          </Button>
        )}
        {!undone && desk.actions?.(person)}
        {isWaiting && (
          <Button variant="quiet" busy={change.busy} onClick={() => change.run('undoCheckIn')}>
            {t('people.undo')}
          </Button>
        )}
        {mayEdit && (
          <Button variant="quiet" onClick={() => setEditing(true)}>
            {t('people.edit')}
          </Button>
        )}
        {vid && <Link to={pathTo('verifyDonor', { vid })}>{t('people.verify')}</Link>}
      </div>
      {confirming && (
        <ConfirmGiftDialog desk={desk} person={person} onClose={() => setConfirming(false)} />
      )}
      {editing && <WalkInDialog desk={desk} person={person} onClose={() => setEditing(false)} />}
    </li>
  );
}
