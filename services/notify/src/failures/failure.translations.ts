import { defineTranslations } from '../templates/translations.js';

export const failureTranslations = defineTranslations({
  en: {
    subject: '{{channel}} messages are not going out',
    unreachable: 'The provider cannot be reached, or answers with errors of its own.',
    account: 'The provider refuses our account. Check its key and its credit.',
    template:
      'A template is not registered, or no longer fits. Compare yours with what "veersetu templates" prints.',
    refused:
      'The provider has refused messages and gave no reason that we can read. Check its credit and its log.',
    budget: "Today's budget, or the share of it for codes or for alerts, is spent.",
    meanwhile:
      'Meanwhile notices go by another channel where there is one. Those that wait are tried again, and those given up are listed under Failures. You get this mail at most once a day for each problem.',
    open: 'See the spending and the problems',
  },
  hi: {
    subject: '{{channel}} संदेश नहीं जा रहे हैं',
    unreachable: 'प्रदाता से संपर्क नहीं हो रहा, या वह अपनी ही गड़बड़ी बता रहा है।',
    account: 'प्रदाता हमारे खाते को मना कर रहा है। उसकी कुंजी और बैलेंस जाँचें।',
    template:
      'कोई टेम्पलेट दर्ज नहीं है, या अब मेल नहीं खाता। अपने टेम्पलेट "veersetu templates" के नतीजे से मिलाएँ।',
    refused: 'प्रदाता ने संदेश लेने से मना किया, और वजह हम पढ़ नहीं सके। उसका बैलेंस और लॉग जाँचें।',
    budget: 'आज का बजट, या उसमें कोड या अलर्ट का हिस्सा, ख़र्च हो चुका है।',
    meanwhile:
      'तब तक सूचनाएँ दूसरे रास्ते से जाती हैं, जहाँ वह है। रुकी हुई सूचनाएँ फिर भेजी जाती हैं, और छोड़ी गई सूचनाएँ कंसोल में दिखती हैं। हर समस्या के लिए यह मेल दिन में एक ही बार आता है।',
    open: 'ख़र्च और समस्याएँ देखें',
  },
});
