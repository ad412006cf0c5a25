import type { AskedGift } from '@veersetu/domain/blood/components';
import { restDays } from '@veersetu/domain/eligibility/rests';
import { useState } from 'react';
import { Choices } from '../../forms/choices';
import { focusField, usePlainField } from '../../forms/use-plain-field';
import { useWording } from '../../i18n/use-wording';
import { Notice } from '../../ui/notice';
import { showPrescreenIfAhead } from '../prescreen/prescreen';
import type { Question } from './use-arrival';

/** The health question, which also asks after a donation that we may not know of. */
export function useHealth(gift: AskedGift, shelf: boolean): Question<true> {
  const t = useWording('pledge', shelf && 'appeal');
  const [tried, setTried] = useState(false);
  const health = usePlainField(t('health.question'), '');
  const [men, women] = [
    restDays('wholeBlood', gift, 'Male'),
    restDays('wholeBlood', gift, 'Female'),
  ];
  const options = [
    {
      value: 'clear',
      label: t('health.clear'),
      hint: t(men === women ? 'health.rested' : 'health.restedBySex', { men, women }),
    },
    { value: 'unsure', label: t('health.unsure') },
  ];
  const error = tried && !health.value ? t('common:form.chooseOne') : undefined;

  return {
    element: (
      <>
        <Choices field={{ ...health, error }} options={options} />
        {health.value === 'unsure' && (
          <Notice tone="warning" announce>
            {t('health.checkFirst')}
          </Notice>
        )}
      </>
    ),
    read() {
      setTried(true);
      if (health.value === 'clear') return true;
      if (health.value || !showPrescreenIfAhead()) focusField(health);
      return undefined;
    },
  };
}
