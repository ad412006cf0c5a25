import { defineTranslations } from '../templates/translations.js';

export const chatTranslations = defineTranslations({
  en: {
    health:
      'Thank you. First, your health. You should feel well and weigh at least {{kg}} kg. Does any of these apply to you?\n\n' +
      '• A donation that we do not know of, in the last 4 months\n' +
      '• Fever, pregnancy or breastfeeding\n' +
      '• Antibiotics or a vaccine in the last month\n' +
      '• Malaria in the last 3 months\n' +
      '• Dengue, minor surgery or a tooth taken out in the last 6 months\n' +
      '• A tattoo, typhoid, major surgery or childbirth in the last year\n' +
      '• Hepatitis B or C, HIV, heart disease or another serious illness, ever',
    'health.well': 'None applies',
    'health.unsure': 'Something may apply',
    arrival:
      'When can you reach {{hospital}}? You are needed by {{time}}.\n\nYour answer is your pledge. The family gets your name, and may get your number.',
    inOneHour: 'Within 1 hour',
    inThreeHours: 'Within 3 hours',
    thisEvening: 'This evening, by 7',
    thisMorning: 'This morning, by 10',
    tomorrowMorning: 'Tomorrow by 10 am',
    byDeadline: 'By that time',
    pledged:
      'Thank you. You are expected by {{time}}. Please ring the family before you set out.\n\nPatient: {{name}}\nPhone: {{phone}}\nHospital: {{place}}\nDirections: {{directions}}\n\nIf you cannot come, tap No on the alert above.',
    ward: 'Ward: {{ward}}',
    unverified:
      'This request has no hospital form yet, and nobody has checked it. Ring the family first.',
    late: 'That is after the deadline, so ask the family whether you are still needed.',
    standby:
      'Enough donors have pledged for now, so you are on standby. We will tell you if you are needed.',
    declined: 'Thank you for telling us. We will not ask you about this request again.',
    unsure:
      'You have not pledged. This page tells you privately whether you can give, and you can still say yes there:\n{{link}}',
    ended: 'Thank you. This request has ended, so there is no need to go.',
    full: 'Thank you. Enough donors have pledged just now, so there is no need to go.',
    pledgedElsewhere:
      'You have already pledged for another patient, so you have not pledged for this one.',
    notYet: 'You cannot give yet, so you have not pledged. This page says until when:\n{{link}}',
    seePage: 'You have not pledged. This page says what is in the way:\n{{link}}',
    stopped:
      'VeerSetu will send you no more WhatsApp messages. Your other ways of being alerted go on. To change or stop them: {{site}}/donor',
    help: 'Nobody reads messages to this number. To ask for blood or to donate: {{site}}',
    helpWithHelpline:
      'Nobody reads messages to this number. To ask for blood or to donate: {{site}}\nHelpline: {{helpline}}',
  },
  hi: {
    health:
      'धन्यवाद। पहले आपकी सेहत। आपकी तबीयत ठीक हो और वज़न कम से कम {{kg}} किलो हो। क्या इनमें से कुछ आप पर लागू होता है?\n\n' +
      '• पिछले 4 महीने में कोई रक्तदान, जिसका हमें पता नहीं\n' +
      '• बुख़ार, गर्भावस्था या स्तनपान\n' +
      '• पिछले एक महीने में एंटीबायोटिक या टीका\n' +
      '• पिछले 3 महीने में मलेरिया\n' +
      '• पिछले 6 महीने में डेंगू, छोटा ऑपरेशन या दाँत निकलवाना\n' +
      '• पिछले एक साल में टैटू, टाइफ़ाइड, बड़ा ऑपरेशन या प्रसव\n' +
      '• कभी भी हेपेटाइटिस B या C, HIV, दिल की बीमारी या कोई और गंभीर बीमारी',
    'health.well': 'कुछ लागू नहीं',
    'health.unsure': 'कुछ लागू हो सकता है',
    arrival:
      'आप {{hospital}} कब पहुँच सकते हैं? आपकी ज़रूरत {{time}} तक है।\n\nआपका जवाब ही आपका वादा है। परिवार को आपका नाम मिलेगा, और आपका नंबर भी मिल सकता है।',
    inOneHour: '1 घंटे में',
    inThreeHours: '3 घंटे में',
    thisEvening: 'आज शाम 7 बजे तक',
    thisMorning: 'आज सुबह 10 बजे तक',
    tomorrowMorning: 'कल सुबह 10 बजे तक',
    byDeadline: 'उस समय तक',
    pledged:
      'धन्यवाद। {{time}} तक आपका इंतज़ार रहेगा। निकलने से पहले परिवार को फ़ोन कर लें।\n\nमरीज़: {{name}}\nफ़ोन: {{phone}}\nअस्पताल: {{place}}\nरास्ता: {{directions}}\n\nन आ सकें, तो ऊपर के अलर्ट में "नहीं" दबाएँ।',
    ward: 'वार्ड: {{ward}}',
    unverified:
      'इस अनुरोध में अभी अस्पताल का फ़ॉर्म नहीं है, और किसी ने इसे जाँचा नहीं है। पहले परिवार को फ़ोन करें।',
    late: 'यह तय समय के बाद है, इसलिए परिवार से पूछ लें कि ज़रूरत अब भी है या नहीं।',
    standby: 'अभी काफ़ी रक्तदाता हाँ कह चुके हैं, इसलिए आप स्टैंडबाय पर हैं। ज़रूरत होने पर हम आपको बताएँगे।',
    declined: 'बताने के लिए धन्यवाद। इस अनुरोध के लिए हम आपसे फिर नहीं पूछेंगे।',
    unsure:
      'आपने अभी वादा नहीं किया है। यह पेज आपको निजी तौर पर बताएगा कि आप दे सकते हैं या नहीं, और आप वहीं हाँ भी कह सकते हैं:\n{{link}}',
    ended: 'धन्यवाद। यह अनुरोध ख़त्म हो चुका है, इसलिए जाने की ज़रूरत नहीं है।',
    full: 'धन्यवाद। अभी काफ़ी रक्तदाता हाँ कह चुके हैं, इसलिए जाने की ज़रूरत नहीं है।',
    pledgedElsewhere:
      'आप पहले ही दूसरे मरीज़ के लिए हाँ कह चुके हैं, इसलिए इस मरीज़ के लिए आपका वादा दर्ज नहीं हुआ।',
    notYet: 'आप अभी रक्तदान नहीं कर सकते, इसलिए वादा दर्ज नहीं हुआ। कब तक, यह इस पेज पर देखें:\n{{link}}',
    seePage: 'आपका वादा दर्ज नहीं हुआ। वजह इस पेज पर देखें:\n{{link}}',
    stopped:
      'वीरसेतु अब आपको WhatsApp संदेश नहीं भेजेगा। अलर्ट के बाक़ी तरीक़े चालू हैं। उन्हें बदलने या बंद करने के लिए: {{site}}/donor',
    help: 'इस नंबर पर आए संदेश कोई नहीं पढ़ता। रक्त माँगने या देने के लिए: {{site}}',
    helpWithHelpline:
      'इस नंबर पर आए संदेश कोई नहीं पढ़ता। रक्त माँगने या देने के लिए: {{site}}\nहेल्पलाइन: {{helpline}}',
  },
});
