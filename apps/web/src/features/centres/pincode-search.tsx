import { parsePincode } from '@veersetu/domain/input/pincode';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import hospital from '../../art/hospital.svg';
import { checkPincode } from '../../forms/checks';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { TextField } from '../../forms/text-field';
import { EmptyState } from '../../ui/empty-state';

interface Props {
  typed: string;
  children: (pinCode: string) => ReactNode;
}

/** A search goes into the address as `?pincode=`, so that it can be shared. */
export function PincodeSearch({ typed, children }: Props): ReactNode {
  const { t } = useTranslation(['centres', 'common']);
  const [, setSearch] = useSearchParams();
  const pinCode = parsePincode(typed);
  const form = useForm({ values: { pincode: typed } });
  return (
    <>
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
      {pinCode ? children(pinCode) : <EmptyState picture={hospital} title={t('start')} />}
    </>
  );
}
