import { parsePincode } from '@veersetu/domain/input/pincode';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { useCall } from '../../api/use-call';
import hospital from '../../art/hospital.svg';
import { checkPincode } from '../../forms/checks';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { TextField } from '../../forms/text-field';
import { EmptyState } from '../../ui/empty-state';
import { Page } from '../../ui/page';
import { PagedList, usePager } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import { CallFirst } from './call-first';
import { Centre } from './centre';

const PAGE_SIZE = 12;

function Results({ pinCode }: { pinCode: string }): ReactNode {
  const { t } = useTranslation('centres');
  const pager = usePager(PAGE_SIZE);
  const query = useCall('listCentres', { pinCode, ...pager.paging }, { lasting: true });
  return (
    <Section plain title={t('near', { pinCode })}>
      {query.data && <CallFirst dataDate={query.data.dataDate} />}
      <PagedList
        query={query}
        pager={pager}
        empty={<EmptyState title={t('none')} text={t('noneText')} />}
      >
        {(centres) => (
          <ul className="grid">
            {centres.map((centre) => (
              <li key={centre.id} className="card">
                <Centre centre={centre} />
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </Section>
  );
}

export default function CentresPage(): ReactNode {
  const { t } = useTranslation(['centres', 'common']);
  const [search, setSearch] = useSearchParams();
  const typed = search.get('pincode') ?? '';
  const pinCode = parsePincode(typed);
  const form = useForm({ values: { pincode: typed } });

  return (
    <Page wide title={t('title')} lead={t('lead')}>
      <Form form={form} onSubmit={(values) => setSearch(values)}>
        <TextField
          name="pincode"
          label={t('common:fields.pincode')}
          inputMode="numeric"
          autoComplete="postal-code"
          className="input-short"
          check={checkPincode}
          after={<SubmitButton icon={Search}>{t('search')}</SubmitButton>}
        />
      </Form>
      {pinCode ? (
        <Results key={pinCode} pinCode={pinCode} />
      ) : (
        <EmptyState picture={hospital} title={t('start')} />
      )}
    </Page>
  );
}
