import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '../../api/use-site';
import { Page } from '../../ui/page';
import { Section } from '../../ui/section';

const LICENCE =
  'Published under Government Open Data License - India: https://data.gov.in/government-open-data-license-india';

/**
 * The licences ask for these words, so they are not translated. The Blood Bank Directory is what
 * operators import, and what an installation of the first release has stored.
 */
const ATTRIBUTIONS = [
  `Department of Posts, Government of India, 2025, All India Pincode Directory, Open Government Data Platform India, https://www.data.gov.in/catalog/all-india-pincode-directory. ${LICENCE}`,
  `Ministry of Health and Family Welfare, Government of India, Blood Bank Directory, Open Government Data Platform India, https://www.data.gov.in/catalog/blood-bank-directory-national-health-portal. ${LICENCE}`,
  'Contains postal code data from GeoNames (https://www.geonames.org), modified, under CC BY 4.0: https://creativecommons.org/licenses/by/4.0/',
];

const withLinks = (text: string): ReactNode =>
  text
    .split(/(https:[^\s)]*[\w/])/)
    .map((part, index) => (
      <Fragment key={index}>
        {part.startsWith('https:') ? <a href={part}>{part}</a> : part}
      </Fragment>
    ));

export default function CreditsPage(): ReactNode {
  const { t } = useTranslation('about');
  const maps = useSite()?.mapTiles.attribution;
  return (
    <Page title={t('credits.title')} lead={t('credits.lead')}>
      <Section title={t('credits.data')}>
        <ul className="rows small" lang="en">
          {ATTRIBUTIONS.map((text) => (
            <li key={text}>{withLinks(text)}</li>
          ))}
        </ul>
        <p className="muted small">{t('credits.adapted')}</p>
      </Section>
      <Section title={t('credits.others')}>
        <p>{t('credits.health')}</p>
        <p>{t('credits.type')}</p>
        {maps && <p>{t('credits.maps', { maps })}</p>}
        <p>{t('credits.hindi')}</p>
      </Section>
    </Page>
  );
}
