import type en from './en';

export default {
  title: 'रिपोर्ट: {{from}} से {{to}} तक',
  from: 'कब से',
  to: 'कब तक',
  print: 'प्रिंट करें',
  csv: 'CSV डाउनलोड करें',
  none: 'इन दिनों में कोई अनुरोध दर्ज नहीं हुआ',
  badDates: 'ऐसा पहला दिन चुनें जो आख़िरी दिन के बाद न हो।',
  requests: 'अनुरोध',
  unitsAsked: 'माँगी गई यूनिट',
  unitsGiven: 'दी गई यूनिट',
  short: { requests: 'अनुरोध', unitsAsked: 'यूनिट माँगी', unitsGiven: 'यूनिट मिलीं' },
  toFirstPledge: 'पहली हाँ तक',
  toClose: 'बंद होने तक',
  noTime: 'अभी नहीं',
  minutes: '{{minutes}} मिनट',
  hours: '{{hours}} घं {{minutes}} मि',
  by: {
    day: 'दिनवार अनुरोध',
    month: 'महीनेवार अनुरोध',
    reason: 'कैसे समाप्त हुए',
    group: 'ब्लड ग्रुप',
    hospital: 'अस्पताल',
  },
  method:
    'अनुरोध उस दिन गिना जाता है जिस दिन दर्ज हुआ। दी गई यूनिट वे रक्तदान हैं जिनकी पुष्टि हुई। समय माध्यिका हैं।',
  unlisted_one: 'CSV फ़ाइल में {{count}} और अस्पताल है।',
  unlisted_other: 'CSV फ़ाइल में {{count}} और अस्पताल हैं।',
} satisfies typeof en;
