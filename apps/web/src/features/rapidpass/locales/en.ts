const en = {
  lead: 'Already know that a hospital needs blood? Tell us where, and we send you the link of the request that you can serve.',
  visitor: 'You are not logged in, so please fill in this form by hand.',
  incomplete: 'Update your profile, or fill in this form by hand.',
  you: 'About you',
  name: 'Your name',
  report: 'Blood-group certificate',
  reportHint: 'A test report or a donor card that shows your group',
  where: 'Where is the need?',
  submit: 'Apply for a RapidPass',
  sending: 'Looking for the request…',
  applied: 'We found a request for you',
  appliedText:
    'We are sending you its link, or the reason if you cannot give just now. Open it and say YES: no place is held for you until then.',
  codes: {
    NO_REQUEST:
      'We found no open request there that your blood group can serve. It may already have been met.',
    MEMBER_UNKNOWN: 'No veer logs in with this. Check it, or create an account first.',
  },
  contactHint: 'The one with which you log in to VeerSetu',
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    rapidpass: typeof en;
  }
}
