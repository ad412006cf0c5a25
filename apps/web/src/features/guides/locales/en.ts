const en = {
  title: 'See how it is done',
  kind: 'Short video, with captions',
  read: 'Read the steps',
  close: 'Close',
  ask: {
    title: 'How to ask for blood',
    first: 'Tap the red button.',
    second: 'Say who needs it, and what.',
    third: "Add the hospital's form, and send.",
    fourth: 'Donors who say yes appear here.',
  },
  give: {
    title: 'How to say yes',
    first: 'Open the link in our email.',
    second: 'Check that you can give.',
    third: 'Choose a time, and tap YES.',
    fourth: 'Call the family, and go.',
  },
  certificate: {
    title: 'How to get your certificate',
    first: 'The family confirms that you gave.',
    second: 'Find it under Donate.',
    third: 'It downloads as a PDF.',
    fourth: 'Its QR code opens this card.',
  },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    guides: typeof en;
  }
}
