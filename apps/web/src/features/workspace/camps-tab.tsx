import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { PagedList, usePager } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import { CampCards } from '../camps/camp-list';
import type { TabProps } from './tabs';

export default function CampsTab({ partner: { partnerId } }: TabProps): ReactNode {
  const { t } = useTranslation(['workspace', 'camps']);
  const pager = usePager();
  return (
    <Section
      plain
      title={t('tabs.camps')}
      action={
        <ButtonLink size="small" to={`${pathTo('registerCamp')}?for=${partnerId}`}>
          {t('camps.add')}
        </ButtonLink>
      }
    >
      <PagedList
        query={useCall('listMyCamps', { partnerId, ...pager.paging })}
        pager={pager}
        empty={<EmptyState title={t('camps.none')} text={t('camps.noneText')} />}
      >
        {(camps) => <CampCards camps={camps} />}
      </PagedList>
    </Section>
  );
}
