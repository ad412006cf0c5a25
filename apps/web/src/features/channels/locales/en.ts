const en = {
  title: 'How we reach you',
  push: {
    title: 'Notifications',
    hint: 'The quickest way: an alert shows on this screen within seconds, even with VeerSetu closed.',
    on: 'Notify me on this device',
    off: 'Turn off',
    here: 'On for this device.',
    elsewhere: 'On for another device, since {{time}}.',
    unsupported:
      'This browser cannot show them. On an iPhone, tap Share, then Add to Home Screen, and open VeerSetu from there.',
    blocked:
      'Notifications are not allowed for this site. Allow them in your browser’s site settings, and try again.',
    unavailable:
      'Your browser could not set up notifications. Check your connection, leave private browsing, and try again.',
  },
  messages: 'Messages',
  mail: 'Alert me by email',
  sms: 'Alert me by SMS',
  whatsapp: 'Alert me on WhatsApp',
  phoneHint: 'To the mobile number in your profile.',
  mailOnly: 'For now, alerts reach you by email.',
  order:
    'When a patient can wait, we try one way first, and the others only if donors are still needed.',
  save: 'Save how to reach me',
  saved: 'We will reach you in these ways.',
  whatsappHint:
    'Say yes with a few taps in the chat. News of your pledges and requests comes there too. Reply STOP to end it.',
  provedHint: 'To the mobile number that you confirmed.',
  proveNumber: 'Confirm your mobile number to get alerts on WhatsApp',
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    channels: typeof en;
  }
}
