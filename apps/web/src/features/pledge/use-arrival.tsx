import type { Need } from '@veersetu/contracts/calls/request-views';
import { namedArrivals } from '@veersetu/domain/requests/arrivals';
import { DEFAULT_ARRIVAL } from '@veersetu/domain/requests/limits';
import { isLate } from '@veersetu/domain/requests/progress';
import { after, HOUR } from '@veersetu/domain/time/durations';
import { useState, type ReactNode } from 'react';
import { Choices } from '../../forms/choices';
import type { Option } from '../../forms/field';
import { TextInput } from '../../forms/text-input';
import { focusField, usePlainField } from '../../forms/use-plain-field';
import { checkAhead, EXACT, timeOf, whenOptions } from '../../forms/when';
import { formatTime } from '../../i18n/format';
import { i18n } from '../../i18n/i18n';
import { useWording } from '../../i18n/use-wording';
import { Notice } from '../../ui/notice';

const ARRIVAL_HOURS = [1, 2, DEFAULT_ARRIVAL / HOUR];

type Deadlines = Pick<Need, 'neededBy' | 'giveBy' | 'arrivals' | 'shelf'>;

export interface Question<Answer> {
  element: ReactNode;
  /** Shows what is missing or wrong, and then answers undefined. */
  read: () => Answer | undefined;
}

/** An option's value is a number of hours from now, or an ISO time. */
function optionsFor({ neededBy, giveBy, arrivals }: Deadlines, now: Date): Option[] {
  const by = (time: string): Option => ({
    value: time,
    label: i18n.t('pledge:card.arriveBy', { time: formatTime(time) }),
  });
  if (arrivals) return [...arrivals.map(by), ...whenOptions([])];
  if (giveBy && new Date(giveBy) > after(now, DEFAULT_ARRIVAL))
    return [by(giveBy), ...whenOptions([])];
  const isTooLate = (hours: number): boolean =>
    isLate(after(now, hours * HOUR), new Date(neededBy), now);
  const inTime = ARRIVAL_HOURS.filter((hours) => !isTooLate(hours));
  const others =
    inTime.length < ARRIVAL_HOURS.length
      ? [by(neededBy)]
      : namedArrivals(new Date(neededBy), now).map(({ name, at }) => ({
          value: at.toISOString(),
          label: i18n.t(`pledge:accept.${name}`),
        }));
  return whenOptions(inTime).toSpliced(-1, 0, ...others);
}

/** When a donor will come. Nothing is preselected, since the family will count on the answer. */
export function useArrival(deadlines: Deadlines, label?: string): Question<string> {
  const t = useWording('pledge', deadlines.shelf && 'appeal');
  const [openedAt] = useState(() => new Date());
  // As they were at first, so that a choice stays on screen while others take the quiet hours.
  const [{ arrivals }] = useState(deadlines);
  const [tried, setTried] = useState(false);
  const choice = usePlainField(label ?? t('accept.arrival'), '');
  const exact = usePlainField(t('common:form.dateAndTime'), '');

  const chosen = choice.value;
  const errors = {
    choice: chosen ? undefined : t('common:form.chooseOne'),
    exact: chosen === EXACT ? checkAhead(exact.value) : undefined,
  };
  const arriveBy = (): string | undefined =>
    chosen.includes('T') ? chosen : timeOf(chosen, exact.value);
  const typed = chosen === EXACT && arriveBy();

  return {
    element: (
      <>
        <Choices
          field={{ ...choice, error: tried ? errors.choice : undefined }}
          layout="two"
          options={optionsFor({ ...deadlines, arrivals }, openedAt)}
        />
        {chosen === EXACT && (
          <TextInput
            field={{ ...exact, error: tried ? errors.exact : undefined }}
            type="datetime-local"
          />
        )}
        {typed && isLate(new Date(typed), new Date(deadlines.neededBy), openedAt) && (
          <Notice tone="warning" announce>
            {t('accept.late')}
          </Notice>
        )}
      </>
    ),
    read() {
      setTried(true);
      if (!errors.choice && !errors.exact) return arriveBy();
      focusField(errors.choice ? choice : exact);
      return undefined;
    },
  };
}
