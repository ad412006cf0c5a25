import { useRef, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { PATHS } from '../../app/paths';
import { useSignedIn } from '../../session/use-session';
import { Helpline } from '../../ui/helpline';
import { Page } from '../../ui/page';
import { CodeSignIn } from '../auth/code-sign-in';
import { NewRequestForm } from './new-request-form';
import type { RequestValues } from './request-values';

/** In the address, so that Back returns to the form and a reload returns to the code. */
const CODE_STEP = 'confirm';

/** The request first, the account after: a code makes it, signs in and sends the form. */
export default function EmergencyPage(): ReactNode {
  const { t } = useTranslation(['request', 'common']);
  const [search, setSearch] = useSearchParams();
  const signedIn = useSignedIn();
  const form = useForm<RequestValues>();
  const element = useRef<HTMLFormElement>(null);
  const [relation, group, phone] = useWatch({
    control: form.control,
    name: ['patientRelative', 'bloodGroup', 'phoneNumber'],
  });
  const confirming = search.has(CODE_STEP) && !signedIn;

  return (
    <Page
      title={t(confirming ? 'emergency.confirmTitle' : 'common:askForBlood')}
      lead={t(confirming ? 'emergency.confirmLead' : 'emergency.lead')}
      eyebrow={signedIn ? undefined : t(confirming ? 'emergency.second' : 'emergency.first')}
      back={confirming ? { to: PATHS.emergency, label: t('emergency.back') } : undefined}
    >
      {confirming && (
        <div className="card stack">
          <CodeSignIn
            phone={phone}
            submitLabel={t('form.submit')}
            bloodGroup={relation === 'self' ? group : undefined}
            onSignedIn={() => element.current?.requestSubmit()}
          />
          <Helpline />
        </div>
      )}
      <div hidden={confirming}>
        <NewRequestForm
          short
          form={form}
          ref={element}
          onNeedsAccount={() => setSearch({ [CODE_STEP]: 'code' })}
        />
      </div>
    </Page>
  );
}
