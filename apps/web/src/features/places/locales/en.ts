const en = {
  label: "Hospital's town or PIN code",
  hint: 'We ask the donors closest to it first. A locality or a district will do.',
  suggestions: 'Suggested places',
  pick: 'Tap this box and choose the place from the list, or enter its PIN code.',
  none: 'We do not know that name. Try the district or the nearest large town.',
  offline: 'Places could not be looked up. Check your connection and type again.',
  locate: 'I am at the hospital: use my location',
  refused: 'Your phone did not share its location. Type the town instead.',
  failed: 'We could not tell where you are. Type the town instead.',
  change: 'Change the place',
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    places: typeof en;
  }
}
