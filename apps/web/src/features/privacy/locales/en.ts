const en = {
  notice: {
    title: 'Privacy notice',
    lead: 'What we hold on you, why, who sees it, and how to take it back.',
    held: {
      title: 'What we hold',
      text: "Your username, the e-mail address or mobile number that signs you in, and your profile: name, date of birth, sex, phone, PIN code, blood group and photo. Your alerts, pledges, donations, deferrals, camp visits, applications, messages and uploads. Reports by you or about you, and which patients' contacts you saw. The browsers in which you are signed in, and a mark of each browser (by a cookie) and network that you have signed in from, so that nobody can lock you out by guessing your password. If you ask for blood, the patient's details and the hospital's form, which you should give only if the patient or their guardian agrees.",
    },
    purpose: {
      title: 'Why',
      text: 'To find donors who can give to a patient nearby, to tell you about it, to run camps and issue certificates, and to keep out misuse. Not for advertising, and not for sale.',
    },
    seen: {
      title: 'Who sees it',
      text: "When you pledge, the family, their hospital and their helpline see your name, your blood group and, unless you hide it, your phone. If you let helplines ring you, those that we have approved see your name, group and phone when a patient near you needs your group. Donors see a patient's details only after they pledge. In a care circle, the carer sees your name, your blood group and when you can next give. A camp's crew sees who attends. Anyone with your certificate's code sees your donor card. What we send by SMS or WhatsApp passes through our SMS provider or Meta, who see the number and the message; if you turn on notifications, we keep your browser's address for them, and its maker carries them encrypted. Administrators see what they need to check a case, and each look at a medical upload is logged.",
    },
    kept: {
      title: 'For how long',
      text: "A patient's details and the hospital's form are deleted {{limits.keptDays}} days after the request ends. A care circle keeps them until it closes. The rest stays until you erase your account. If it is held for review or suspended when you do, we keep a one-way code of your email address or number for a year, with the reports and the time of your last request, so that the hold applies to a new account. Phones, patients' details and uploads are stored encrypted.",
    },
    rights: {
      title: 'What you can do',
      text: 'Correct your profile, stop the alerts, or download all that we hold, whenever you like. To withdraw your consent, erase your account.',
    },
    complaints: {
      title: 'Questions and complaints',
      text: 'Write to us first, also if you want to name someone to act for you. If our answer does not settle it, you can complain to the Data Protection Board of India.',
    },
    write: 'Write to us',
    grievance: 'Your complaint goes to {{name}}.',
    holder: 'VeerSetu runs this site and answers for your data.',
  },
  devices: {
    title: 'Where you are signed in',
    unknown: 'Unknown device',
    since: 'Signed in: {{time}}',
    current: 'This device',
    signOut: 'Sign out',
    signOutOthers: 'Sign out all others',
  },
  password: {
    title: 'Password',
    text: 'Changing it signs out your other devices.',
    none: 'You have no password yet, and sign in with codes. To set one, ask for a link.',
    change: 'Change password',
    current: 'Current password',
    new: 'New password',
    hint: 'At least {{limits.password.min}} characters. A few unrelated words work well.',
    again: 'New password again',
    save: 'Save password',
    changed: 'Your password is changed, and your other devices are signed out.',
    forgotten: 'Forgot it? Mail me a link',
    mail: 'Mail me a link',
    mailed: 'We have mailed you a link to set a password.',
    needsEmail:
      'You sign in with a code by SMS, and need no password. With an email address you could still get in if you lost your number.',
    addEmail: 'Add an email address',
  },
  export: {
    title: 'A copy of your data',
    text: 'One file with everything we hold on you. It has health details in it, so keep it safe.',
    agreed: 'You agreed to the privacy notice: {{time}}',
    action: 'Download my data',
  },
  erase: {
    title: 'Leave for good',
    text: 'We delete your account, profile and uploads. Your donations stay only as numbers, without your name.',
    action: 'Erase my account',
    warning:
      'This cannot be undone. Your open requests, pledge and coming camps are cancelled, and your certificates can no longer be verified. An organization that you own is suspended, and its open requests are cancelled too.',
    confirm: 'Erase everything',
    done: 'Your account is erased. Thank you for having been with us.',
    administrator: 'The audit log keeps your username beside what you did as an administrator.',
    suspended: 'For a year, a new account with the same email address or number starts suspended.',
  },
  proof: {
    password: 'Your password',
    code: 'Code that we sent you',
    mail: 'Mail me a code',
    sent: 'We have sent a code to {{contact}}.',
    sms: 'Send me a code by SMS',
  },
  factor: {
    title: 'Second factor',
    text: 'With this on, every sign-in also needs a code from an authenticator app. Turning it on or off signs out your other devices.',
    on: 'On',
    off: 'Off',
    setUp: 'Set up an app',
    next: 'Continue',
    turnOn: 'Turn on',
    turnOff: 'Turn off',
    scan: 'Scan this with an authenticator app, or type the key into it. Then enter the code that it shows.',
    qrCode: 'QR code of the key',
  },
  suspended:
    'You can still download your data or erase your account. If you think that this is a mistake, tell us.',
  codes: {
    LAST_ADMINISTRATOR:
      'You are the only administrator. First ask whoever runs this site to add another.',
    LAST_OWNER: 'An organization needs an owner. Make someone else an owner first.',
  },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    privacy: typeof en;
  }
}
