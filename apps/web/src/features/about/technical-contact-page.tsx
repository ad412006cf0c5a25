import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { Facts } from '../../ui/facts';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';
import { Section } from '../../ui/section';

export default function TechnicalContactPage(): ReactNode {
  const { t } = useTranslation(['about', 'common']);
  return (
    <Page title={t('technical.title')} lead={t('technical.lead')}>
      <Loaded query={useCall('getSite', {}, { lasting: true })}>
        {({ provider, social }) => (
          <div className="stack">
            {provider ? (
              <Section title={provider.name}>
                <Facts
                  items={[
                    [
                      t('common:fields.email'),
                      provider.email && <a href={`mailto:${provider.email}`}>{provider.email}</a>,
                    ],
                    [
                      t('common:fields.phone'),
                      provider.phone && (
                        <a href={`tel:${provider.phone.replace(/[^\d+]/g, '')}`}>
                          {provider.phone}
                        </a>
                      ),
                    ],
                    [
                      t('technical.website'),
                      provider.url && <a href={provider.url}>{new URL(provider.url).host}</a>,
                    ],
                  ]}
                />
              </Section>
            ) : (
              <EmptyState title={t('technical.none')} text={t('technical.noneText')}>
                <ButtonLink to={pathTo('contact')} variant="secondary">
                  {t('common:nav.contact')}
                </ButtonLink>
              </EmptyState>
            )}
            {social.length > 0 && (
              <Section title={t('technical.social')}>
                <div className="actions">
                  {social.map(({ name, url }) => (
                    <ButtonLink key={url} to={url} variant="secondary" size="small">
                      {name}
                    </ButtonLink>
                  ))}
                </div>
              </Section>
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
