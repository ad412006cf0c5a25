import type { Component } from '@veersetu/domain/blood/components';
import { aboOf, type BloodGroup, isRhNegative } from '@veersetu/domain/blood/groups';
import type { Product } from '@veersetu/domain/stock/stock';

/** An entry of one of UHI's master lists. Only its code is matched: names vary. */
export interface Descriptor {
  code: string;
  name: string;
}

const GROUP_CODES: Record<BloodGroup, string> = {
  ...{ 'A+': '11', 'A-': '12', 'B+': '13', 'B-': '14' },
  ...{ 'O+': '15', 'O-': '16', 'AB+': '17', 'AB-': '18' },
};

export function groupDescriptor({ bloodGroup, bombay }: Product): Descriptor {
  const [rh, bombayCode] = isRhNegative(bloodGroup) ? ['-Ve', '23'] : ['+Ve', '22'];
  return bombay
    ? { code: bombayCode, name: `Oh${rh}` }
    : { code: GROUP_CODES[bloodGroup], name: `${aboOf(bloodGroup)}${rh}` };
}

/** The network tells apart ways of preparing what a doctor's slip gives one name. */
export const CATEGORIES: Record<Component, readonly Descriptor[]> = {
  'WHOLE BLOOD': [{ code: '11', name: 'WholeBlood' }],
  DRC: [
    { code: '12', name: 'PackedRedBloodCells' },
    { code: '28', name: 'SAGMPackedRedBloodCells' },
    { code: '29', name: 'IrradiatedRBC' },
    { code: '30', name: 'LeukoreducedRBC' },
  ],
  SDP: [{ code: '14', name: 'SingleDonorPlatelet' }],
  'PLATELET DONATION': [
    { code: '20', name: 'PlateletConcentrate' },
    { code: '23', name: 'RandomDonorPlatelets' },
    { code: '16', name: 'PlateletRichPlasma' },
    { code: '24', name: 'PlateletsAdditiveSolutions' },
  ],
  'PLASMA DONATION': [
    { code: '13', name: 'FreshFrozenPlasma' },
    { code: '18', name: 'SingleDonorPlasma' },
    { code: '19', name: 'Plasma' },
  ],
};
