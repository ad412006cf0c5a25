/** What a patient needs, as a doctor's slip names it. */
export const COMPONENTS = [
  'WHOLE BLOOD',
  'DRC',
  'SDP',
  'PLATELET DONATION',
  'PLASMA DONATION',
] as const;
export type Component = (typeof COMPONENTS)[number];

/** What a donor can be asked to give. */
export const ASKED_GIFTS = ['wholeBlood', 'platelets', 'plasma'] as const;
export type AskedGift = (typeof ASKED_GIFTS)[number];

/** What a donor gave. Nobody is asked for double red cells, but a centre may take them. */
export const GIFTS = [...ASKED_GIFTS, 'doubleRedCells'] as const;
export type Gift = (typeof GIFTS)[number];

const ASKED: Readonly<Record<Component, AskedGift>> = {
  'WHOLE BLOOD': 'wholeBlood',
  // The centre separates red cells from an ordinary donation.
  DRC: 'wholeBlood',
  SDP: 'platelets',
  'PLATELET DONATION': 'platelets',
  'PLASMA DONATION': 'plasma',
};

/** What donors give when a patient needs this component. */
export const giftAskedFor = (component: Component): AskedGift => ASKED[component];

/** What a donor gave, when someone states it outright. Only then does DRC mean a double donation. */
export const giftStatedAs = (component: Component): Gift =>
  component === 'DRC' ? 'doubleRedCells' : ASKED[component];

/** The rules that apply to a gift. Double red cells need at least what whole blood does. */
export const askedGiftFor = (gift: Gift): AskedGift =>
  gift === 'doubleRedCells' ? 'wholeBlood' : gift;
