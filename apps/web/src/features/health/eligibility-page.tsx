import { ruleFor, type DeferralReason } from '@veersetu/domain/eligibility/deferrals';
import { MAX_APHERESIS_GIFTS_A_YEAR, restDays } from '@veersetu/domain/eligibility/rests';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { pathTo } from '../../app/path-to';
import checklist from '../../art/checklist.svg';
import { useSignedIn } from '../../session/use-session';
import { Article, Invitation } from '../../ui/article';
import { ButtonLink } from '../../ui/button';
import { Disclosure } from '../../ui/disclosure';
import { Section } from '../../ui/section';
import { EligibilityCheck } from './eligibility-check';
import { Precautions, Requirements, Waits } from './facts';

const TREATMENTS: DeferralReason[] = [
  'antibiotics',
  'aspirin',
  'liveVaccine',
  'inactivatedVaccine',
  'rabiesVaccineAfterBite',
  'majorSurgery',
  'minorSurgery',
  'toothExtraction',
  'transfusion',
  'spouseTransfusion',
  'endoscopy',
  'transplant',
  'isotretinoin',
  'finasteride',
  'tattooOrPiercing',
];

const FIGURES = {
  men: restDays('wholeBlood', 'wholeBlood', 'Male'),
  others: restDays('wholeBlood', 'wholeBlood', 'Female'),
  platelets: restDays('platelets', 'platelets', 'Other'),
  plasma: restDays('plasma', 'plasma', 'Other'),
  yearly: MAX_APHERESIS_GIFTS_A_YEAR,
  tattoo: ruleFor('tattooOrPiercing')?.wait,
};

export default function EligibilityPage(): ReactNode {
  const { t } = useTranslation('health');
  const centres = pathTo(useSignedIn() ? 'dashboard' : 'centres');
  return (
    <Article
      title={t('eligibility.title')}
      lead={t('eligibility.lead')}
      picture={checklist}
      actions={
        <a className="button button-large" href="#check">
          {t('eligibility.jump')}
        </a>
      }
    >
      <Requirements />
      <div className="halves" id="check">
        <Section title={t('check.title')}>
          <p className="muted">{t('check.private')}</p>
          <EligibilityCheck />
        </Section>
        <div className="stack">
          <Section title={t('eligibility.waits')}>
            <p className="muted">{t('eligibility.incomplete')}</p>
            <Disclosure summary={t('eligibility.conditions')}>
              <Waits keep={(reason) => !TREATMENTS.includes(reason)} />
            </Disclosure>
            <hr />
            <Disclosure summary={t('eligibility.treatments')}>
              <Waits keep={(reason) => TREATMENTS.includes(reason)} />
            </Disclosure>
          </Section>
          <Section title={t('faq.title')}>
            <div className="rows">
              {(['often', 'pain', 'tattoo'] as const).map((it) => (
                <Disclosure key={it} summary={t(`faq.${it}.question`)}>
                  <p>{t(`faq.${it}.answer`, FIGURES)}</p>
                </Disclosure>
              ))}
            </div>
          </Section>
        </div>
      </div>
      <Precautions />
      <Invitation title={t('eligibility.ready')} text={t('eligibility.readyText')}>
        <ButtonLink to={centres}>{t('eligibility.findCentre')}</ButtonLink>
        <ButtonLink to={pathTo('about')} variant="secondary">
          {t('eligibility.learnMore')}
        </ButtonLink>
      </Invitation>
    </Article>
  );
}
