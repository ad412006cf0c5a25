/** A list may give several numbers, or an extension. Run together, they would ring nobody. */
export const numberToDial = (listed: string): string =>
  listed.replace(/([,;/&]|ext|\bor\b).*/i, '').replace(/[^\d+]/g, '');
