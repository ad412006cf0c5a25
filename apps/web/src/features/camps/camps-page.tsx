import { parseDay } from '@veersetu/domain/input/date';
import { parsePincode } from '@veersetu/domain/input/pincode';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { checkPincode } from '../../forms/checks';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { TextField } from '../../forms/text-field';
import { useSignedIn } from '../../session/use-session';
import { ButtonLink } from '../../ui/button';
import { Page } from '../../ui/page';
import { PagedList, usePager } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import { CampCards, CampList } from './camp-list';

function MyCamps(): ReactNode {
  const { t } = useTranslation('camps');
  const pager = usePager();
  const query = useCall('listMyCamps', useSignedIn() ? pager.paging : undefined, {
    keepPrevious: true,
  });
  if (!query.data?.total) return null;
  return (
    <Section plain title={t('list.mine')}>
      <PagedList query={query} pager={pager} empty={null}>
        {(camps) => <CampCards camps={camps} />}
      </PagedList>
    </Section>
  );
}

export default function CampsPage(): ReactNode {
  const { t } = useTranslation(['camps', 'common']);
  const [search, setSearch] = useSearchParams();
  const typed = { pincode: search.get('pincode') ?? '', from: search.get('from') ?? '' };
  const form = useForm({ values: typed });
  const pinCode = parsePincode(typed.pincode);
  const hold = (
    <ButtonLink to={pathTo('registerCamp')} variant="secondary">
      {t('list.hold')}
    </ButtonLink>
  );

  return (
    <Page wide title={t('list.title')} lead={t('list.lead')} action={hold}>
      <MyCamps />
      <Form form={form} onSubmit={(values) => setSearch(values)}>
        <div className="grid">
          <TextField
            name="pincode"
            optional
            label={t('common:fields.pincode')}
            inputMode="numeric"
            autoComplete="postal-code"
            check={checkPincode}
          />
          <TextField name="from" optional type="date" label={t('list.from')} />
        </div>
        <div className="actions">
          <SubmitButton icon={Search}>{t('list.search')}</SubmitButton>
        </div>
      </Form>
      <Section plain title={pinCode ? t('list.near', { pinCode }) : t('list.all')}>
        <CampList key={search.toString()} pinCode={pinCode} from={parseDay(typed.from)} withMap />
      </Section>
    </Page>
  );
}
