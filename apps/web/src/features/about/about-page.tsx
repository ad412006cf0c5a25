import {
  Cloud,
  Eye,
  Heart,
  Lightbulb,
  LockKeyhole,
  Radar,
  Smartphone,
  Sunrise,
  Target,
  UsersRound,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '../../api/use-site';
import { pathTo } from '../../app/path-to';
import calm from '../../art/calm.svg';
import { useSignedIn } from '../../session/use-session';
import { Article, Invitation, Points } from '../../ui/article';
import { ButtonLink } from '../../ui/button';
import { Section } from '../../ui/section';

const SECTIONS = [
  [
    'purpose',
    [
      ['mission', Target],
      ['vision', Sunrise],
    ],
  ],
  [
    'values',
    [
      ['transparency', Eye],
      ['community', UsersRound],
      ['innovation', Lightbulb],
      ['compassion', Heart],
    ],
  ],
  [
    'technology',
    [
      ['matching', Radar],
      ['encryption', LockKeyhole],
      ['cloud', Cloud],
      ['simple', Smartphone],
    ],
  ],
] as const;

export default function AboutPage(): ReactNode {
  const { t } = useTranslation('about');
  const signedIn = useSignedIn();
  const provider = useSite()?.provider;
  return (
    <Article
      title={t('title')}
      lead={t('lead')}
      picture={calm}
      actions={
        <>
          <ButtonLink to={pathTo(signedIn ? 'profile' : 'signUp')} size="large">
            {t('becomeDonor')}
          </ButtonLink>
          <ButtonLink
            to={pathTo(signedIn ? 'bloodRequest' : 'emergency')}
            size="large"
            variant="secondary"
          >
            {t('requestBlood')}
          </ButtonLink>
        </>
      }
    >
      <Section plain title={t('story.title')}>
        <p>{t('story.problem')}</p>
        <p>{t('story.answer')}</p>
      </Section>
      {SECTIONS.map(([section, points]) => (
        <Section key={section} plain title={t(section)}>
          <Points
            points={points.map(([it, icon]) => ({
              icon,
              title: t(`points.${it}.title`),
              text: t(`points.${it}.text`),
            }))}
          />
        </Section>
      ))}
      <Invitation title={t('camp.title')} text={t('camp.text')}>
        <ButtonLink to={pathTo('registerCamp')}>{t('camp.register')}</ButtonLink>
        <ButtonLink to={pathTo('eligibility')} variant="secondary">
          {t('camp.learnMore')}
        </ButtonLink>
      </Invitation>
      {provider && (
        <Section plain title={t('provider.title')}>
          <p>
            {t('provider.text', { name: provider.name })}{' '}
            {provider.url && (
              <a href={provider.url}>{t('provider.visit', { name: provider.name })}</a>
            )}
          </p>
        </Section>
      )}
    </Article>
  );
}
