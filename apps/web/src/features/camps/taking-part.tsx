import type { MyCampView } from '@veersetu/contracts/calls/camps';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { send } from '../../api/send';
import { useAction } from '../../api/use-action';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { rememberReturn } from '../../session/return-path';
import { useSignedIn } from '../../session/use-session';
import { Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';

interface Props {
  camp: MyCampView;
}

export function Attendance({ camp: { campId, date, attendance } }: Props): ReactNode {
  const { t } = useTranslation(['camps', 'common']);
  const signedIn = useSignedIn();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const fitness = useCall('getDonorStatus', signedIn ? {} : undefined).data?.eligibility
    ?.wholeBlood;
  const mayNotGive = fitness?.eligible === false && (fitness.from === null || fitness.from > date);
  const answer = useAction(async () => {
    if (signedIn) return send(attendance ? 'skipCamp' : 'attendCamp', { campId });
    rememberReturn(pathname);
    return navigate(pathTo('login'));
  });

  if (attendance && attendance !== 'coming')
    return <Notice tone="success">{t(`attend.${attendance}`)}</Notice>;
  return (
    <Section title={t('attend.title')}>
      {attendance ? (
        <Notice tone="success" announce>
          {t('attend.coming')}
        </Notice>
      ) : (
        <p className="muted">{t('attend.shared')}</p>
      )}
      {mayNotGive && <Notice tone="warning">{t('attend.mayNotGive')}</Notice>}
      <FailureNotice failure={answer.failure} />
      {answer.failure?.code === 'PROFILE_NEEDED' && (
        <Link to={pathTo('profile')}>{t('common:nav.profile')}</Link>
      )}
      <Button
        variant={attendance ? 'secondary' : undefined}
        busy={answer.busy}
        onClick={() => answer.run()}
      >
        {t(attendance ? 'attend.no' : 'attend.yes')}
      </Button>
    </Section>
  );
}

export function Volunteering({ camp: { campId, role, mayVolunteer } }: Props): ReactNode {
  const { t } = useTranslation('camps');
  const answer = useAction(() => send(role ? 'leaveCamp' : 'joinCamp', { campId }));
  if (role === 'organizer') return null;
  return (
    <Section title={t('volunteer.title')}>
      {role ? (
        <Notice tone="success" announce>
          {t('volunteer.joined')}
        </Notice>
      ) : (
        <p className="muted">{t('volunteer.text')}</p>
      )}
      <FailureNotice failure={answer.failure} />
      {mayVolunteer ? (
        <Button variant="secondary" busy={answer.busy} onClick={() => answer.run()}>
          {t(role ? 'volunteer.leave' : 'volunteer.join')}
        </Button>
      ) : (
        <Link to={pathTo('registerCamp')}>{t('volunteer.apply')}</Link>
      )}
    </Section>
  );
}
