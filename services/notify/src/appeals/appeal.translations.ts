import { defineTranslations } from '../templates/translations.js';

export const appealTranslations = defineTranslations({
  en: {
    centre: 'Blood centre',
    donors: 'Donors wanted',
    until: 'Until',
    visit: 'Your time',
    'alert.subject': '{{hospital}} is low on {{blood}}',
    'alert.text':
      'A blood centre near you asks for donors, so that the blood is on its shelf before anyone needs it. This is not an emergency. Choose a time that suits you.',
    'alert.push': 'Not an emergency. Choose a time before {{time}}.',
    'alert.yes': 'Choose a time',
    'alert.no': 'No, not this time',
    'copy.subject': 'Thank you. {{hospital}} expects you',
    'copy.text':
      'Give your name at the counter. The centre confirms your donation, which brings your certificate.',
    'reminder.subject': 'Reminder: {{hospital}} expects you',
    'again.subject': '{{hospital}} has changed its hours',
    'again.text': 'It takes no donors at the time that you chose. Please choose another.',
    'lapsed.subject': 'Did you donate?',
    'lapsed.text':
      'If you gave blood at {{hospital}}, tell us. The centre then confirms it for your certificate, and we leave you to rest.',
    'notCome.subject': 'Your visit to {{hospital}} has passed',
    'notCome.text': 'The centre did not see you. If you did donate, ask it to confirm that.',
    'released.subject': 'Your booking for the appeal of {{hospital}} has ended',
    'released.text':
      'You have said yes to a more urgent need, or what the centre wants or you can give has changed. You need not go for this appeal. Thank you for offering.',
    'ended.subject': 'The appeal of {{hospital}} has ended',
    'ended.text':
      'You need not go for it. Thank you for saying yes. If you have donated already, tell us, so that you get your certificate and your rest.',
    'thanks.subject': '{{hospital}} has the donors that it asked for',
    'thanks.text': 'Its appeal is met, and one of those donors was you. Thank you.',
  },
  hi: {
    centre: 'ब्लड सेंटर',
    donors: 'कितने रक्तदाता चाहिए',
    until: 'कब तक',
    visit: 'आपका समय',
    'alert.subject': '{{hospital}} में {{blood}} कम है',
    'alert.text':
      'आपके पास के एक ब्लड सेंटर को रक्तदाता चाहिए, ताकि ज़रूरत पड़ने से पहले रक्त उसके स्टॉक में हो। यह आपात स्थिति नहीं है। अपनी सुविधा का समय चुनें।',
    'alert.push': 'आपात स्थिति नहीं है। {{time}} से पहले का कोई समय चुनें।',
    'alert.yes': 'समय चुनें',
    'alert.no': 'नहीं, इस बार नहीं',
    'copy.subject': 'धन्यवाद। {{hospital}} में आपका इंतज़ार रहेगा',
    'copy.text': 'काउंटर पर अपना नाम बताएँ। सेंटर आपके रक्तदान की पुष्टि करेगा, और फिर आपको प्रमाणपत्र मिलेगा।',
    'reminder.subject': 'याद रहे: {{hospital}} में आपका इंतज़ार है',
    'again.subject': '{{hospital}} का समय बदल गया है',
    'again.text': 'आपके चुने समय पर वहाँ रक्तदान नहीं होता। कृपया दूसरा समय चुनें।',
    'lapsed.subject': 'क्या आपने रक्तदान किया?',
    'lapsed.text':
      'आपने {{hospital}} में रक्तदान किया हो, तो हमें बताएँ। फिर सेंटर प्रमाणपत्र के लिए उसकी पुष्टि करेगा, और हम आपको आराम करने देंगे।',
    'notCome.subject': '{{hospital}} जाने का आपका समय निकल गया',
    'notCome.text': 'सेंटर के अनुसार आप नहीं पहुँचे। रक्तदान किया हो, तो उनसे पुष्टि करने को कहें।',
    'released.subject': '{{hospital}} की अपील के लिए आपकी बुकिंग ख़त्म हुई',
    'released.text':
      'आपने किसी ज़्यादा ज़रूरी अनुरोध के लिए हाँ कहा है, या सेंटर की ज़रूरत या आपकी स्थिति बदल गई है। इस अपील के लिए जाने की ज़रूरत नहीं है। आगे आने के लिए धन्यवाद।',
    'ended.subject': '{{hospital}} की अपील ख़त्म हो गई है',
    'ended.text':
      'इसके लिए जाने की ज़रूरत नहीं है। हाँ कहने के लिए शुक्रिया। रक्तदान कर चुके हों, तो बताएँ, ताकि आपको प्रमाणपत्र और आराम दोनों मिलें।',
    'thanks.subject': '{{hospital}} को ज़रूरत के सभी रक्तदाता मिल गए',
    'thanks.text': 'उसकी अपील पूरी हुई, और उन रक्तदाताओं में आप भी थे। धन्यवाद।',
  },
});
