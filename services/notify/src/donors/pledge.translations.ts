import { defineTranslations } from '../templates/translations.js';

export const pledgeTranslations = defineTranslations({
  en: {
    patient: 'Patient',
    born: 'Date of birth',
    open: 'See your pledge',
    report: 'Is it false, or does it involve money? Report this request',
    withdraw: 'I cannot come after all',
    standby:
      'You are on standby, because enough donors said yes before you. Call the family before you set out.',
    prepare: 'Eat a meal, drink plenty of water and carry a photo ID.',
    'copy.subject': 'Thank you. Here is the request at {{hospital}}',
    'copy.text': 'Please call the family now to agree where to meet.',
    'needed.subject': 'You are now needed at {{hospital}}',
    'needed.text': 'A place has opened, so you are no longer on standby. Please call the family.',
    'reminder.subject': 'Reminder: you are expected at {{hospital}}',
    'reminder.text': 'The family is expecting you soon.',
    'amended.subject': 'The request that you pledged for has changed',
    'amended.text': 'Please check the details before you set out. They are now:',
    'lapsed.subject': 'Did you donate?',
    'lapsed.text':
      'The time that you gave for {{hospital}} has passed. If you donated, tell us: we will ask the family to confirm it for your certificate, and leave you to rest.',
    'lapsed.action': 'Answer yes or no',
    'notCome.subject': 'Your pledge at {{hospital}} has ended',
    'notCome.text':
      'We were told that you could not come, so your place has gone to another donor. If you did donate, ask the family to confirm it.',
    'turnedAway.subject': 'Thank you for going to {{hospital}}',
    'turnedAway.text':
      'We were told that the blood centre could not take your blood this time. That is common. We have paused your alerts, and your donor page says more.',
    'released.subject': 'You are no longer needed at {{hospital}}',
    'released.text':
      'What is needed, or what you can give, has changed, so your pledge has been released. Please do not travel. Thank you for offering.',
    donorPage: 'Open your donor page',
    'ended.subject': 'No longer needed: {{blood}} at {{hospital}}',
    'ended.fulfilled': 'All the units have been given, so you need not travel.',
    'ended.cancelled': 'The request has been cancelled, so you need not travel.',
    'ended.expired': 'The request has expired, so you need not travel.',
    'ended.thanks':
      'Thank you for saying yes. Did you donate before this? Tell us, so that you get your certificate and your rest.',
    ward: 'Ward',
    late: 'You are due after the deadline, so we are still looking for someone who can come in time. If you can come sooner, say so on your pledge. Ask the family before you set out.',
    unconfirmed:
      'The place, the day or the hours have changed since you said yes. Can you still come? Please answer on your pledge. Until then the family does not count on you.',
    unverified:
      "The family has not added the hospital's form yet, so they do not get your number until then. Please ring them.",
    'gaveSince.subject': 'Did you donate?',
    'gaveSince.text':
      'You have given blood since you said yes, so your pledge has ended. If that was for the patient at {{hospital}}, tell us: we will ask the family to confirm it for your certificate.',
    'tooLate.subject': 'The blood at {{hospital}} is needed sooner',
    'tooLate.text':
      'The deadline is now before the time that you gave, so your pledge has been released. If you can come in time, please say yes again.',
    'moved.subject': 'Moved to {{day}}: the transfusion at {{hospital}}',
    'moved.text':
      'The transfusion has moved to {{day}}, so please do not travel now. We will ask again nearer the day. Thank you for saying yes.',
    'ended.false':
      'An administrator found this request to be false. Do not travel, and neither pay nor take any money.',
    'ended.closed': 'The request is closed. Please do not travel, and do not ring the family.',
  },
  hi: {
    patient: 'मरीज़',
    born: 'जन्मतिथि',
    open: 'अपना वादा देखें',
    report: 'अनुरोध फ़र्ज़ी है, या पैसों की बात हुई? इसकी शिकायत करें',
    withdraw: 'मेरा आना संभव नहीं है',
    standby:
      'आप प्रतीक्षा सूची में हैं, क्योंकि आपसे पहले पर्याप्त रक्तदाता हाँ कह चुके हैं। निकलने से पहले परिवार को फ़ोन कर लें।',
    prepare: 'खाना खाकर और ख़ूब पानी पीकर जाएँ, और फ़ोटो वाला पहचान पत्र साथ रखें।',
    'copy.subject': 'धन्यवाद। यह रहा {{hospital}} का अनुरोध',
    'copy.text': 'कृपया अभी परिवार को फ़ोन करके मिलने की जगह तय कर लें।',
    'needed.subject': 'अब {{hospital}} में आपकी ज़रूरत है',
    'needed.text': 'एक जगह ख़ाली हुई है, इसलिए अब आप प्रतीक्षा सूची में नहीं हैं। कृपया परिवार को फ़ोन करें।',
    'reminder.subject': 'याद रहे: {{hospital}} में आपका इंतज़ार है',
    'reminder.text': 'परिवार जल्द ही आपके आने की उम्मीद कर रहा है।',
    'amended.subject': 'जिस अनुरोध के लिए आपने हाँ कहा था, उसमें बदलाव हुआ है',
    'amended.text': 'निकलने से पहले जानकारी देख लें। नई जानकारी यह है:',
    'lapsed.subject': 'क्या आपने रक्तदान किया?',
    'lapsed.text':
      '{{hospital}} के लिए आपका बताया समय निकल चुका है। अगर आपने रक्तदान किया है तो हमें बताएँ: हम आपके प्रमाणपत्र के लिए परिवार से पुष्टि माँगेंगे, और आपको आराम करने देंगे।',
    'lapsed.action': 'हाँ या नहीं बताएँ',
    'notCome.subject': '{{hospital}} के लिए आपका वादा समाप्त हो गया है',
    'notCome.text':
      'हमें बताया गया है कि आप नहीं आ सके, इसलिए आपकी जगह दूसरे रक्तदाता के लिए खोल दी गई है। अगर आपने रक्तदान किया है, तो परिवार से पुष्टि करने को कहें।',
    'turnedAway.subject': '{{hospital}} जाने के लिए धन्यवाद',
    'turnedAway.text':
      'हमें बताया गया है कि ब्लड सेंटर इस बार आपका रक्त नहीं ले सका। ऐसा अक्सर होता है। हमने आपके अलर्ट रोक दिए हैं; बाक़ी जानकारी आपके रक्तदाता पेज पर है।',
    'released.subject': '{{hospital}} में अब आपकी ज़रूरत नहीं है',
    'released.text':
      'ज़रूरत में, या आप जो दे सकते हैं उसमें, बदलाव हुआ है, इसलिए आपको वादे से मुक्त कर दिया गया है। कृपया न जाएँ। आगे आने के लिए धन्यवाद।',
    donorPage: 'अपना रक्तदाता पेज खोलें',
    'ended.subject': 'अब ज़रूरत नहीं: {{hospital}} में {{blood}}',
    'ended.fulfilled': 'सभी यूनिट मिल चुकी हैं, इसलिए आपको जाने की ज़रूरत नहीं है।',
    'ended.cancelled': 'अनुरोध रद्द कर दिया गया है, इसलिए आपको जाने की ज़रूरत नहीं है।',
    'ended.expired': 'अनुरोध की अवधि समाप्त हो गई है, इसलिए आपको जाने की ज़रूरत नहीं है।',
    'ended.thanks':
      'हाँ कहने के लिए शुक्रिया। क्या आप इससे पहले रक्तदान कर चुके थे? हमें बताएँ, ताकि आपको प्रमाणपत्र और आराम दोनों मिलें।',
    ward: 'वार्ड',
    late: 'आपके आने का समय समय-सीमा के बाद का है, इसलिए हम समय पर आ सकने वाला रक्तदाता खोज रहे हैं। जल्दी आ सकें तो अपने वादे के पेज पर बताएँ। निकलने से पहले परिवार से पूछ लें।',
    unconfirmed:
      'आपके हाँ कहने के बाद जगह, दिन या समय बदल गया है। क्या आप अब भी आ सकते हैं? अपने वादे के पेज पर जवाब दें। तब तक परिवार आपके भरोसे नहीं है।',
    unverified:
      'परिवार ने अभी अस्पताल का फ़ॉर्म नहीं जोड़ा है, इसलिए तब तक उन्हें आपका नंबर नहीं मिलेगा। कृपया आप उन्हें फ़ोन करें।',
    'gaveSince.subject': 'क्या आपने रक्तदान किया?',
    'gaveSince.text':
      'हाँ कहने के बाद आप रक्तदान कर चुके हैं, इसलिए आपका वादा पूरा मानकर बंद हो गया है। अगर वह {{hospital}} के मरीज़ के लिए था तो बताएँ: हम प्रमाणपत्र के लिए परिवार से पुष्टि माँगेंगे।',
    'tooLate.subject': '{{hospital}} में ख़ून अब पहले चाहिए',
    'tooLate.text':
      'समय-सीमा अब आपके बताए समय से पहले की है, इसलिए आपका वादा हटा दिया गया है। समय पर आ सकें तो फिर से हाँ कहें।',
    'moved.subject': '{{hospital}} का ट्रांसफ़्यूज़न अब {{day}} को होगा',
    'moved.text':
      'ट्रांसफ़्यूज़न अब {{day}} को होगा, इसलिए अभी न आएँ। दिन पास आने पर हम फिर पूछेंगे। हाँ कहने के लिए शुक्रिया।',
    'ended.false': 'एडमिनिस्ट्रेटर ने इस अनुरोध को फ़र्ज़ी पाया है। न जाएँ, और न पैसे दें न लें।',
    'ended.closed': 'अनुरोध बंद हो गया है। कृपया न जाएँ, और परिवार को फ़ोन न करें।',
  },
});
