import { donorGroupsFor, patientGroupsFor } from '@veersetu/domain/blood/compatibility';
import {
  BLOOD_GROUPS,
  isRhNegative,
  POPULATION_SHARE,
  type BloodGroup,
} from '@veersetu/domain/blood/groups';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { groupSign } from '../../i18n/format';
import { DataTable } from '../../ui/data-table';

const COMMONEST_FIRST = BLOOD_GROUPS.toSorted((a, b) => POPULATION_SHARE[b] - POPULATION_SHARE[a]);

const givesTo = (group: BloodGroup): BloodGroup[] => patientGroupsFor(group, 'DRC');
const takesFrom = (bloodGroup: BloodGroup): BloodGroup[] =>
  donorGroupsFor({ bloodGroup, component: 'DRC' });
const isEveryone = (groups: BloodGroup[]): boolean => groups.length === BLOOD_GROUPS.length;

function noteOn(group: BloodGroup) {
  if (isEveryone(givesTo(group))) return 'givesToAll';
  if (isEveryone(takesFrom(group))) return 'takesFromAll';
  if (group === COMMONEST_FIRST[0]) return 'commonest';
  if (group === COMMONEST_FIRST.at(-1)) return 'rarest';
  return isRhNegative(group) ? 'rare' : 'common';
}

/** Drawn from the functions that matching calls, so the two cannot disagree. */
export function CompatibilityTable(): ReactNode {
  const { t } = useTranslation('health');
  const list = (groups: BloodGroup[]): string =>
    isEveryone(groups) ? t('table.all') : groups.map(groupSign).join(', ');
  return (
    <DataTable
      caption={t('table.title')}
      rows={COMMONEST_FIRST}
      rowKey={(group) => group}
      columns={[
        {
          heading: t('table.group'),
          cell: (group) => <span className="headline">{groupSign(group)}</span>,
        },
        { heading: t('table.share'), cell: (group) => `${POPULATION_SHARE[group].toFixed(1)}%` },
        { heading: t('table.givesTo'), cell: (group) => list(givesTo(group)) },
        { heading: t('table.takesFrom'), cell: (group) => list(takesFrom(group)) },
        { heading: t('table.notes'), cell: (group) => t(`table.note.${noteOn(group)}`) },
      ]}
    />
  );
}
