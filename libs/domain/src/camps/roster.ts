/** What an import does with a good row. Only the first three change anything. */
export const ROW_OUTCOMES = [
  'member',
  'walkIn',
  'corrected',
  'alreadyConfirmed',
  'notDonated',
] as const;
export type RowOutcome = (typeof ROW_OUTCOMES)[number];

/** Why a row is refused. `{{value}}` is the cell at fault, or the place of the earlier row. */
export const ROW_FAULTS = {
  cells: 'It has more cells than the header. Put quotes around a value with a comma.',
  noName: 'The name is missing.',
  name: '"{{value}}" is not a name. If letters were lost, save the file as CSV UTF-8.',
  noContact: 'It needs a phone number or an email address.',
  phone: '"{{value}}" is not a 10-digit phone number.',
  email: '"{{value}}" is not an email address.',
  // No row is refused for these two any more, but programs know them as values of `fault`.
  bloodGroup: '"{{value}}" is not a blood group.',
  date: '"{{value}}" is not a date.',
  otherDay: '"{{value}}" is not the day of this camp.',
  donated: '"{{value}}" does not say whether they donated. Write yes or no, or say what it means.',
  unsaid: 'The file does not say who donated. Point out the column, or say that all did.',
  gift: '"{{value}}" is not whole blood, platelets, plasma or double red cells.',
  repeated: 'The same person is on {{value}}.',
  unsure:
    'This may be {{value}}, who has the same contact. Write the same name, or add them at the desk as another person.',
  own: 'Nobody can confirm their own donation. Ask an administrator.',
  revoked: 'An administrator revoked this donation.',
} as const;
export type RowFault = keyof typeof ROW_FAULTS;
