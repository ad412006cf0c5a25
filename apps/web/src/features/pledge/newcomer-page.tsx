import type { Refusal } from '@veersetu/contracts/calls/pledges';
import type { Need } from '@veersetu/contracts/calls/request-views';
import { bloodFits } from '@veersetu/domain/blood/compatibility';
import { giftAskedFor } from '@veersetu/domain/blood/components';
import { parseBloodGroup } from '@veersetu/domain/input/blood-group';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { HandHeart } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { refusal } from '../../api/failure';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { useParam } from '../../app/use-param';
import { DraftNotice } from '../../drafts/draft-notice';
import { useDraft } from '../../drafts/use-draft';
import { PhoneField } from '../../forms/contact-fields';
import { Form } from '../../forms/form';
import { FormSection } from '../../forms/form-section';
import { AgeField, BloodGroupField, SexField } from '../../forms/person-fields';
import { SubmitButton } from '../../forms/submit-button';
import { TextField } from '../../forms/text-field';
import { useWording } from '../../i18n/use-wording';
import { storedSession } from '../../session/session-storage';
import { useSignedIn } from '../../session/use-session';
import { Button } from '../../ui/button';
import { InReach } from '../../ui/in-reach';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';
import { CodeSignIn } from '../auth/code-sign-in';
import { NeedCentre } from '../need/need-centre';
import { NeedSummary } from '../need/need-summary';
import { Prescreen } from '../prescreen/prescreen';
import { Closed } from './closed';
import { useYes } from './use-yes';

interface Values {
  name: string;
  sex: string;
  age: string;
  bloodGroup: string;
  phone: string;
}

function NewcomerForm({ need }: { need: Need }): ReactNode {
  const t = useWording('pledge', need.shelf && 'appeal');
  const navigate = useNavigate();
  const signedIn = useSignedIn();
  const form = useForm<Values>();
  const draft = useDraft('newcomer', form, 'visitor');
  const element = useRef<HTMLFormElement>(null);
  const questions = useYes(need);
  const [proving, setProving] = useState<Values>();
  const [refused, setRefused] = useState<Refusal>();
  const { rid } = need;

  async function submit(values: Values): Promise<void> {
    const answers = questions.read();
    if (!answers) return;
    // Before a code is paid for, and an account made for nothing.
    const bloodGroup = parseBloodGroup(values.bloodGroup);
    if (
      bloodGroup &&
      !bloodFits({ bloodGroup, bombay: need.bombay }, { ...need, component: need.bloodType })
    ) {
      setRefused({ code: 'BLOOD_UNFIT' });
    } else if (storedSession()) {
      const offer = await send('acceptAsNewcomer', { ...values, ...answers, rid });
      if (offer.refusal?.code === 'TOO_LATE') throw refusal({ code: 'TOO_LATE', message: '' });
      draft.drop();
      if (offer.refusal) setRefused(offer.refusal);
      else await navigate(pathTo('accept', { rid }), { replace: true });
    } else setProving(values);
  }

  if (refused && refused.code !== 'PROFILE_INCOMPLETE')
    return <Closed {...refused} code={refused.code} shelf={need.shelf} />;
  const confirming = proving && !signedIn;
  return (
    <Page
      title={t(confirming ? 'newcomer.codeTitle' : 'accept.title')}
      lead={t(confirming ? 'newcomer.codeLead' : 'newcomer.lead')}
    >
      {confirming && (
        <div className="card stack">
          <CodeSignIn
            phone={proving.phone}
            submitLabel={t('newcomer.submit')}
            bloodGroup={proving.bloodGroup}
            onSignedIn={() => element.current?.requestSubmit()}
          />
          <Button variant="quiet" onClick={() => setProving(undefined)}>
            {t('common:goBack')}
          </Button>
        </div>
      )}
      <div hidden={confirming}>
        <Form form={form} ref={element} onSubmit={submit}>
          <DraftNotice draft={draft} />
          <div className="card card-raised stack">
            <NeedSummary need={need} />
            <NeedCentre need={need} />
          </div>
          <FormSection title={t('newcomer.you')}>
            <TextField
              name="name"
              label={t('newcomer.name')}
              autoComplete="name"
              maxLength={MAX_LENGTH.name}
            />
            <SexField name="sex" />
            <AgeField name="age" />
            <BloodGroupField name="bloodGroup" />
            <PhoneField name="phone" />
          </FormSection>
          <Prescreen gift={giftAskedFor(need.bloodType)} onlyAdvises />
          <div className="card stack">{questions.element}</div>
          <InReach>
            <SubmitButton size="large" icon={HandHeart}>
              {t('newcomer.submit')}
            </SubmitButton>
          </InReach>
        </Form>
      </div>
    </Page>
  );
}

/** A yes in one page, for someone who came by a shared link. The rest of their profile can wait. */
export default function NewcomerPage(): ReactNode {
  const query = useCall('getNeed', { rid: useParam('rid') }, { lasting: true });
  return (
    <Loaded query={query} page>
      {(need) =>
        need.status !== 'open' || need.full ? (
          <Closed
            code={need.status === 'open' ? 'REQUEST_FULL' : 'REQUEST_ENDED'}
            shelf={need.shelf}
          />
        ) : (
          <NewcomerForm need={need} />
        )
      }
    </Loaded>
  );
}
