import { Droplet, HandHeart } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { pathTo } from '../../app/path-to';
import bridge from '../../art/bridge.svg';
import { EarlierAccountPrompt } from '../../session/earlier-account-prompt';
import { ButtonLink } from '../../ui/button';
import { InReach } from '../../ui/in-reach';
import { PageTitle } from '../../ui/page-title';
import { HoldNotice } from '../abuse/hold-notice';
import { Guides } from '../guides/guides';
import { PrivacyPrompt } from '../privacy/privacy-prompt';
import { useProfile } from '../profile/use-profile';
import { About, Team, WaysToHelp, WorkWithUs, Workflow } from './home-sections';
import styles from './home.module.css';
import { Mine } from './mine';

function Headline(): ReactNode {
  const { t } = useTranslation(['home', 'common']);
  return (
    <section className="hero">
      <div className="hero-words">
        <h2 className={styles.headline}>{t('headline')}</h2>
        <p className="lead">{t('lead')}</p>
        <div className={`actions ${styles.actions}`}>
          <InReach>
            <ButtonLink to={pathTo('bloodRequest')} size="large" icon={Droplet}>
              {t('emergency')}
            </ButtonLink>
          </InReach>
          <ButtonLink to={pathTo('donor')} size="large" variant="secondary" icon={HandHeart}>
            {t('common:nav.donor')}
          </ButtonLink>
        </div>
      </div>
      <img className={styles.heroPicture} src={bridge} alt="" width={640} height={440} />
    </section>
  );
}

export default function HomePage(): ReactNode {
  const { t } = useTranslation('home');
  const name = useProfile().data?.name;
  return (
    <div className={`page container ${styles.home}`}>
      <div className="stack">
        <div>
          <p className="eyebrow">{name ? t('greeting', { name }) : t('welcome')}</p>
          <PageTitle>{t('now.label')}</PageTitle>
        </div>
        <HoldNotice />
        <Mine />
        <PrivacyPrompt />
        <EarlierAccountPrompt />
      </div>
      <Headline />
      <WaysToHelp />
      <Workflow />
      <Guides />
      <About />
      <Team />
      <WorkWithUs />
    </div>
  );
}
