import { formatPhone } from '@veersetu/domain/input/phone';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { useAction } from '../../api/use-action';
import { HASHES } from '../../app/timings';
import { useHash } from '../../app/use-hash';
import { formatDay } from '../../i18n/format';
import { pendingReturn } from '../../session/return-path';
import { Button } from '../../ui/button';
import { Facts } from '../../ui/facts';
import { FailureNotice } from '../../ui/failure-notice';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Section } from '../../ui/section';
import { PrivacyPrompt } from '../privacy/privacy-prompt';
import { BloodGroupCard } from './blood-group-card';
import { PhotoCard } from './photo-card';
import { maskEmail, type Profile } from './profile';
import { ProfileForm } from './profile-form';
import { SignInCard } from './sign-in-card';
import { useProfile } from './use-profile';

function Details({ profile }: { profile: Profile }): ReactNode {
  const { t } = useTranslation(['profile', 'common']);
  const { age, birthDay, phone, sex } = profile;
  return (
    <>
      <Facts
        items={[
          [t('common:fields.name'), profile.name],
          [t('common:fields.sex'), sex && t(`common:sexes.${sex}`)],
          [t('common:fields.age'), age !== undefined && t('common:years', { count: age })],
          [t('common:fields.birthDay'), birthDay && formatDay(birthDay)],
          [t('common:fields.city'), profile.city],
          [t('common:fields.pincode'), profile.pincode],
          [t('common:fields.phone'), phone && formatPhone(phone)],
          [t('common:fields.email'), profile.email && maskEmail(profile.email)],
        ]}
      />
      <div className="card card-tinted stack-sm">
        <h3>{t('about')}</h3>
        <p className="paragraphs">{profile.about ?? t('noAbout')}</p>
      </div>
    </>
  );
}

function PendingEmail({ email }: { email: string }): ReactNode {
  const { t } = useTranslation('profile');
  const cancel = useAction(() => send('cancelEmailChange', {}));
  return (
    <Notice tone="warning">
      <p>{t('email.pending', { email })}</p>
      <FailureNotice failure={cancel.failure} />
      <div className="cluster">
        <Button variant="secondary" size="small" busy={cancel.busy} onClick={() => cancel.run()}>
          {t('email.cancel')}
        </Button>
      </div>
    </Notice>
  );
}

function ProfileScreen({ profile }: { profile: Profile }): ReactNode {
  const { t } = useTranslation('profile');
  // Once begun, the form stays until it closes itself, whatever a refresh says meanwhile.
  const [editing, setEditing] = useState(
    !profile.complete || (!profile.bloodGroup && pendingReturn() !== undefined),
  );
  useHash(HASHES.incompleteProfile, !profile.complete && editing);

  return (
    <Page
      wide
      title={t(profile.complete ? 'title' : 'completeTitle')}
      lead={profile.complete ? undefined : t('completeLead')}
    >
      {profile.pendingEmail && <PendingEmail email={profile.pendingEmail} />}
      <div className="with-aside">
        <div className="stack">
          {profile.complete && <PhotoCard profile={profile} />}
          <Section
            title={t('details')}
            action={
              !editing && (
                <Button
                  variant="secondary"
                  size="small"
                  icon={Pencil}
                  onClick={() => setEditing(true)}
                >
                  {t('edit')}
                </Button>
              )
            }
          >
            {editing ? (
              <ProfileForm profile={profile} onClose={() => setEditing(false)} />
            ) : (
              <Details profile={profile} />
            )}
          </Section>
          <PrivacyPrompt />
        </div>
        <div className="stack">
          <BloodGroupCard profile={profile} />
          {!profile.complete && <PhotoCard profile={profile} />}
          <SignInCard typedPhone={profile.phone} />
        </div>
      </div>
    </Page>
  );
}

export default function ProfilePage(): ReactNode {
  return (
    <Loaded query={useProfile()} page>
      {(profile) => <ProfileScreen profile={profile} />}
    </Loaded>
  );
}
