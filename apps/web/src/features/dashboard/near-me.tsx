import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';
import { Section } from '../../ui/section';
import { CampList } from '../camps/camp-list';
import { CentresNear } from '../centres/centres-near';
import { PincodeSearch } from '../centres/pincode-search';
import { useProfile } from '../profile/use-profile';

/** A member's dashboard: where to give blood, near home or near any pincode. */
export function NearMe(): ReactNode {
  const { t } = useTranslation(['centres', 'camps']);
  const asked = useSearchParams()[0].get('pincode');
  return (
    <Page wide title={t('nearMe')} lead={t('nearMeLead')}>
      <Loaded query={useProfile()}>
        {({ pincode }) => (
          <PincodeSearch typed={asked ?? pincode ?? ''}>
            {(pinCode) => (
              <div key={pinCode} className="stack-lg">
                <Section plain title={t('camps:list.near', { pinCode })}>
                  <CampList pinCode={pinCode} withMap />
                </Section>
                <CentresNear pinCode={pinCode} />
              </div>
            )}
          </PincodeSearch>
        )}
      </Loaded>
    </Page>
  );
}
