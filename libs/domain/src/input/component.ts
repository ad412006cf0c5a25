import { COMPONENTS, type Component } from '../blood/components.js';
import { comparable, parseChoice, type Parser } from './text.js';

/** What doctors write on a slip, as `comparable` spells it. */
const CLINICAL_NAMES = new Map(
  Object.entries({
    'WHOLE BLOOD': ['wb', 'wholehumanblood'],
    DRC: [
      'prbc',
      'prbcs',
      'prc',
      'pcv',
      'rbc',
      'redcells',
      'redbloodcells',
      'packedcells',
      'packedredcells',
      'packedredbloodcells',
    ],
    SDP: ['singledonorplatelets', 'apheresisplatelets'],
    'PLATELET DONATION': ['rdp', 'platelets', 'randomdonorplatelets', 'plateletconcentrate'],
    'PLASMA DONATION': ['ffp', 'plasma', 'freshfrozenplasma'],
  } satisfies Record<Component, string[]>).flatMap(([component, names]) =>
    names.map((name) => [name, component as Component]),
  ),
);

/** What a patient needs. */
export const parseComponent: Parser<Component> = (typed) =>
  parseChoice(COMPONENTS)(typed) ?? CLINICAL_NAMES.get(comparable(typed));

/** What a donor gave. PRBC comes from an ordinary donation, and only "DRC" itself means a double one. */
export const parseGivenComponent: Parser<Component> = (typed) =>
  CLINICAL_NAMES.get(comparable(typed)) === 'DRC' ? 'WHOLE BLOOD' : parseComponent(typed);
