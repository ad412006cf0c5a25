import { Mail, MapPin, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '../../api/use-site';
import { ButtonLink } from '../../ui/button';
import { telOf } from '../../ui/helpline';
import { PlaceMap } from '../../ui/map/place-map';
import { Section } from '../../ui/section';

/** The operator's own details. What is not set is left out. */
export function ContactDetails(): ReactNode {
  const { t } = useTranslation('support');
  const { email, helpline, phones: others = [], offices = [], social = [] } = useSite() ?? {};
  const phones = [...new Set([helpline ?? [], others].flat())];
  if (!email && phones.length + offices.length + social.length === 0) return null;
  const pins = offices.flatMap(({ city, address, lat, lon }) =>
    lat === undefined || lon === undefined ? [] : { lat, lon, title: city, text: address },
  );
  return (
    <Section title={t('contact.details')}>
      <ul className="stack">
        {offices.map(({ city, address }) => (
          <li key={city + (address ?? '')} className="with-icon">
            <MapPin />
            <span>
              <strong>{city}</strong>
              {address && `, ${address}`}
            </span>
          </li>
        ))}
        {email && (
          <li className="with-icon">
            <Mail />
            <a href={`mailto:${email}`}>{email}</a>
          </li>
        )}
        {phones.map((phone) => (
          <li key={phone} className="with-icon">
            <Phone />
            <a href={telOf(phone)}>{phone}</a>
          </li>
        ))}
      </ul>
      <PlaceMap label={t('contact.map')} pins={pins} />
      <div className="cluster tags">
        {social.map(({ name, url }) => (
          <ButtonLink
            key={url}
            to={url}
            target="_blank"
            rel="noreferrer"
            variant="secondary"
            size="small"
          >
            {name}
          </ButtonLink>
        ))}
      </div>
    </Section>
  );
}
