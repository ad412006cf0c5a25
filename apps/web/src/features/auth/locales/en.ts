const en = {
  username: 'Username',
  orEmail: 'Or your email address',
  password: 'Password',
  checkMail: 'Check your email',
  checkSpam: 'It can take a minute. Look in your spam folder too.',
  linkExpired: 'This link no longer works',
  ways: {
    login: 'Login',
    signUp: 'Create Account',
    codeLogin: 'Log in with a code',
    resetRequest: 'Forgot Password',
    recoverUsername: 'Forgot Username',
    mobile: 'Continue with mobile number',
  },
  landing: {
    lead: 'It has to come from a person. Tell us who needs it, and we ask matching donors near the hospital. You need no account to start.',
    emergency: 'Need blood now',
    centres: 'Find a blood centre',
    near: {
      title: 'The right donors, close by',
      text: 'Only people whose blood fits and who can give today are asked.',
    },
    private: { title: 'Your number stays private', text: 'A donor sees it only after saying yes.' },
    free: { title: 'Free across India', text: 'No fee and no broker, for patients or for donors.' },
  },
  login: {
    title: 'Welcome, veer',
    toContinue: 'Log in to continue',
    willReturn: 'We will take you back to the page that you opened.',
    busy: 'Logging you in…',
    done: 'You are logged in',
    noNeedToWait: 'To get in now, use one of the links below.',
  },
  signUp: {
    title: 'Become a veer',
    lead: 'A veer is a member who is asked when a patient nearby needs their blood. You can always say no.',
    usernameHint: '{{limits.username.min}} to {{limits.username.max}} English letters and digits',
    emailHint: 'We will mail you a link to set your password.',
    chooseGroup: 'Select your blood group.',
    free: 'Username is available!',
    taken: "Username isn't available!",
    invalid: 'Invalid username: letters and digits only',
    created: 'Your account is created',
    mailed: 'We have mailed {{email}} your username and a link to set your password.',
    noEmail: 'No email? Join with your mobile number',
  },
  reset: {
    title: 'Trouble logging in?',
    lead: 'Give your username, and we will mail you a link to set a new password.',
    submit: 'Send Link',
    sent: 'If that username has an account, we have mailed it a link. The link works for {{minutes}} minutes.',
  },
  recover: {
    title: 'Find your username',
    lead: 'Give the email address that you signed up with.',
    submit: 'Send Mail',
    sent: 'If that address has an account, we have mailed it the username.',
  },
  setPassword: {
    title: 'Set your password',
    for: 'Your username is {{userName}}.',
    hint: 'At least {{limits.password.min}} characters. A few unrelated words work well.',
    again: 'Re-type Password',
    submit: 'Save password',
    done: 'Your password has been changed.',
    newLink: 'Get a new link',
    first: 'Your password is set.',
  },
  code: {
    title: 'Log in with a code',
    lead: 'No password needed. If you have no account yet, this makes one.',
    send: 'Send me a code',
    label: '{{digits}}-digit code',
    resend: 'Send a new code',
    otherAddress: 'Change the address',
    mobile: 'Mobile number',
    useEmail: 'Use an email address instead',
    usePhone: 'Use a mobile number instead',
    otherNumber: 'Use another number, or email',
    email: {
      sent: 'We have mailed a code to {{contact}}.',
      resent: 'We have mailed a new code to {{contact}}.',
      hint: 'It works for {{minutes}} minutes. Look in your spam folder too.',
    },
    sms: {
      sent: 'We have sent a code by SMS to {{contact}}.',
      resent: 'We have sent a new code by SMS to {{contact}}.',
      hint: 'It works for {{minutes}} minutes.',
    },
  },
  codes: {
    WRONG_CREDENTIALS: 'Wrong username or password.',
    USERNAME_TAKEN: 'This username already exists. Choose another.',
    INVALID_USERNAME: 'Invalid username. Use no special characters.',
    SMS_NOT_ENOUGH:
      "An administrator or an organization's owner cannot log in by SMS alone. Use your password or your email address.",
  },
  reasons: {
    birthDayNeeded: 'Enter your date of birth.',
    nameNeeded: 'Enter your full name.',
    emailNeeded: 'If the account is yours, log in with its email address.',
    notOnRecord: 'This is not what the account has.',
  },
  idle: {
    title: 'This number has not logged in for a long time',
    notMine: 'This is not my account',
    question: 'Start a new account with this number?',
    text: 'The number will no longer open the earlier account, with its donations and certificates. Do this only if that account is someone else’s.',
  },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    auth: typeof en;
  }
}
