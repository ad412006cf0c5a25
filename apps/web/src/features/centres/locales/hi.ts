import type en from './en';

export default {
  title: 'ब्लड सेंटर खोजें',
  lead: 'ब्लड सेंटर के पास यूनिट स्टॉक में हो सकती है। वहीं आप किसी भी दिन रक्तदान भी कर सकते हैं।',
  search: 'खोजें',
  start: 'सबसे पास के सेंटर देखने के लिए पिन कोड लिखें',
  near: '{{pinCode}} के सबसे पास',
  nearest: 'पास के ब्लड सेंटर',
  more: 'और सेंटर देखें',
  callFirst: 'पहले फ़ोन करें।',
  dataDate: 'यह सूची {{month}} की है, और सेंटरों के पते व नंबर बदलते रहते हैं।',
  none: 'यहाँ के पास कोई सेंटर सूची में नहीं है',
  noneText: 'ज़िला अस्पताल में पूछें, या पास का कोई पिन कोड आज़माएँ।',
  alwaysOpen: '24 घंटे खुला',
  components: 'कंपोनेंट',
  apheresis: 'एफ़ेरेसिस (SDP)',
  categories: { Government: 'सरकारी', Private: 'निजी', Charity: 'धर्मार्थ' },
} satisfies typeof en;
