import type { Need } from '@veersetu/contracts/calls/request-views';
import { HandHeart } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { PATHS } from '../../app/paths';
import { TIMINGS } from '../../app/timings';
import { useParam } from '../../app/use-param';
import { groupNeeded } from '../../i18n/format';
import { useWording } from '../../i18n/use-wording';
import { rememberReturn } from '../../session/return-path';
import { useSignedIn } from '../../session/use-session';
import { ButtonLink } from '../../ui/button';
import { Facts } from '../../ui/facts';
import { InReach } from '../../ui/in-reach';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Section } from '../../ui/section';
import { ReportButton } from '../abuse/report-button';
import { NearestCentres } from '../centres/nearest-centres';
import { useProfile } from '../profile/use-profile';
import { NeedCentre } from './need-centre';
import { NeedSummary } from './need-summary';
import { ShareButtons } from './share-buttons';
import { WhoFits } from './who-fits';

function Offer({ need }: { need: Need }): ReactNode {
  const t = useWording('need', need.shelf && 'appeal');
  const accept = pathTo('accept', { rid: need.rid });
  const signedIn = useSignedIn();
  const isKnown = useProfile().data?.complete ?? signedIn;
  return (
    <>
      <InReach>
        <ButtonLink
          to={isKnown ? accept : pathTo('newcomerYes', { rid: need.rid })}
          size="large"
          icon={HandHeart}
        >
          {t('offer.donate')}
        </ButtonLink>
      </InReach>
      {!signedIn && (
        <ButtonLink to={PATHS.login} onClick={() => rememberReturn(accept)} variant="quiet">
          {t('offer.member')}
        </ButtonLink>
      )}
    </>
  );
}

function OpenNeed({ need }: { need: Need }): ReactNode {
  const t = useWording('need', need.shelf && 'appeal');
  return (
    <Page wide title={t('title', { group: groupNeeded(need), city: need.cityName })}>
      <div className="with-aside">
        <div className="stack">
          <div className="card card-raised stack">
            <NeedSummary need={need} />
            <NeedCentre need={need} />
            <hr />
            <Facts
              figures
              items={[
                [t('figures.needed'), need.units],
                [t('figures.pledged'), need.coming],
                [t('figures.given'), need.unitsGiven],
              ]}
            />
            <hr />
            {need.full ? (
              <>
                <Notice tone="success">{t('fullText')}</Notice>
                <InReach />
              </>
            ) : (
              <>
                {need.state === 'covered' && <Notice tone="success">{t('standbyText')}</Notice>}
                <WhoFits need={{ ...need, component: need.bloodType }} />
                <Offer need={need} />
              </>
            )}
            <p className="muted small">{t('lead')}</p>
          </div>
          <Section title={t('passOn')}>
            <p>{t('share.safe')}</p>
            <ShareButtons need={need} />
          </Section>
          {!need.shelf && <ReportButton rid={need.rid} />}
        </div>
        <NearestCentres pinCode={need.pinCode} city={need.cityName} />
      </div>
    </Page>
  );
}

function EndedNeed({ need }: { need: Need }): ReactNode {
  const t = useWording('need', need.shelf && 'appeal');
  const signedIn = useSignedIn();
  return (
    <Page title={t(need.movedTo ? 'ended.moved' : 'ended.title')} lead={t('ended.text')}>
      <div className="card">
        <NeedSummary need={need} />
      </div>
      <ButtonLink to={signedIn ? PATHS.donor : PATHS.join}>
        {t(signedIn ? 'ended.others' : 'common:becomeDonor')}
      </ButtonLink>
      {!need.shelf && <ReportButton rid={need.rid} />}
    </Page>
  );
}

export default function NeedPage(): ReactNode {
  const query = useCall('getNeed', { rid: useParam('rid') }, { everyMs: TIMINGS.slowRefresh });
  return (
    <Loaded query={query} page>
      {(need) => (need.status === 'open' ? <OpenNeed need={need} /> : <EndedNeed need={need} />)}
    </Loaded>
  );
}
