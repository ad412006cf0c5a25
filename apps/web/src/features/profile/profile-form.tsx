import type { Proof } from '@veersetu/contracts/calls/privacy';
import { parseEmail } from '@veersetu/domain/input/account';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { CallError, refusal } from '../../api/failure';
import { send } from '../../api/send';
import { useReasonText } from '../../api/use-failure-text';
import { pathTo } from '../../app/path-to';
import { DraftNotice } from '../../drafts/draft-notice';
import { useDraft } from '../../drafts/use-draft';
import { EmailField, PhoneField } from '../../forms/contact-fields';
import { Form } from '../../forms/form';
import { BirthDayField, BloodGroupField, SexField } from '../../forms/person-fields';
import { PlaceFields } from '../../forms/place-fields';
import { SubmitButton } from '../../forms/submit-button';
import { TextAreaField, TextField } from '../../forms/text-field';
import { usePopup } from '../../popups/use-popup';
import { pendingReturn } from '../../session/return-path';
import { usePrivacy, useAccount } from '../../session/use-session';
import { Button } from '../../ui/button';
import { ProofDialog } from '../privacy/proof-dialog';
import { dayFirst, type Profile } from './profile';

function valuesOf(profile: Profile) {
  return {
    userName: profile.name ?? '',
    userDOB: dayFirst(profile.birthDay),
    userSex: profile.sex ?? '',
    userPhone: profile.phone ?? '',
    userPincode: profile.pincode ?? '',
    userCity: profile.city ?? '',
    userMail: profile.pendingEmail ?? profile.email ?? '',
    userDesc: profile.about ?? '',
    bloodGroup: '',
  };
}

type Values = ReturnType<typeof valuesOf>;

export function ProfileForm(props: { profile: Profile; onClose: () => void }): ReactNode {
  const { profile, onClose } = props;
  const { t } = useTranslation(['profile', 'privacy', 'common']);
  const popup = usePopup();
  const form = useForm<Values>({ defaultValues: valuesOf(profile) });
  const draft = useDraft('profile', form);
  const signsInByPhone = Boolean(useAccount().data?.phone);
  const reasonText = useReasonText();
  const hasPassword = usePrivacy().data?.hasPassword ?? true;
  // The password is asked for in a dialog, since all that is in this form is kept as a draft.
  const [awaitingProof, setAwaitingProof] = useState<Values>();

  function close(): void {
    draft.drop();
    onClose();
  }

  async function save({ bloodGroup, userMail, ...values }: Values, proof?: Proof): Promise<void> {
    if (bloodGroup && !profile.bloodGroup) await send('correctBloodGroup', { bloodGroup });
    const reply = await send('updateProfile', {
      ...values,
      // The present address cancels a pending change, and needs no proof.
      ...(profile.email &&
        parseEmail(userMail) !== profile.pendingEmail && { ...proof, userMail, strict: true }),
      removeDesc: values.userDesc.trim() === '',
    });
    if (reply.code !== 'SAVED') throw refusal(reply);
    close();
    const then = pendingReturn() ?? (profile.complete ? undefined : pathTo('home'));
    popup({ tone: 'success', title: t('common:done'), text: t('saved'), then });
  }

  async function submit(values: Values): Promise<void> {
    const isKnown = [profile.email, profile.pendingEmail].includes(parseEmail(values.userMail));
    if (!profile.email || isKnown) await save(values);
    else setAwaitingProof(values);
  }

  /** A fault in one of this form's fields closes the dialog, and is shown where it can be mended. */
  async function saveWithProof(values: Values, proof: Proof): Promise<void> {
    try {
      await save(values, proof);
    } catch (error) {
      const faults = Object.entries((error instanceof CallError && error.failure.fieldCodes) || {});
      const own = faults.filter((fault): fault is [keyof Values, string] => fault[0] in values);
      if (own.length === 0) throw error;
      for (const [name, reason] of own) form.setError(name, { message: reasonText(reason) });
    }
  }

  return (
    <>
      <Form form={form} onSubmit={submit} codeFields={{ EMAIL_TAKEN: 'userMail' }}>
        <DraftNotice draft={draft} />
        <TextField
          name="userName"
          label={t('fullName')}
          hint={t('nameHint')}
          autoComplete="name"
          maxLength={MAX_LENGTH.name}
        />
        <BirthDayField name="userDOB" autoComplete="bday" />
        <SexField name="userSex" hint={t('sexHint')} />
        {!profile.bloodGroup && (
          <BloodGroupField name="bloodGroup" hint={t('group.hint')} optional={!pendingReturn()} />
        )}
        <PhoneField name="userPhone" hint={t(signsInByPhone ? 'phoneHintProved' : 'phoneHint')} />
        <PlaceFields
          names={{ pincode: 'userPincode', city: 'userCity' }}
          pincodeHint={t('pincodeHint')}
          own
        />
        {profile.email && <EmailField name="userMail" hint={t('email.hint')} />}
        <TextAreaField name="userDesc" label={t('about')} maxLength={MAX_LENGTH.note} optional />
        <div className="actions">
          <SubmitButton>{t('save')}</SubmitButton>
          {profile.complete && (
            <Button variant="secondary" onClick={close}>
              {t('discard')}
            </Button>
          )}
        </div>
      </Form>
      {awaitingProof && (
        <ProofDialog
          title={t('email.proofTitle')}
          submitLabel={t('privacy:factor.next')}
          hasPassword={hasPassword}
          onProof={(proof) => saveWithProof(awaitingProof, proof)}
          onClose={() => setAwaitingProof(undefined)}
        >
          <p>{t('email.proofText', { email: awaitingProof.userMail })}</p>
        </ProofDialog>
      )}
    </>
  );
}
