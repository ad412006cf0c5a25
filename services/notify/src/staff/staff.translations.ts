import { defineTranslations } from '../templates/translations.js';

export const staffTranslations = defineTranslations({
  en: {
    'invited.subject': '{{name}} invites you to join its staff',
    'invited.text':
      'Log in with the contact that was invited, and accept within {{days}} days. If you do not know this organization, ignore this.',
    'invited.open': 'See the invitation',
    'accepted.subject': 'Someone waits to be confirmed as staff of {{name}}',
    'accepted.text':
      'Check that the name is that of the person whom you invited. They see nothing until you confirm.',
    'confirmed.subject': 'You are on the staff of {{name}}',
    'confirmed.text':
      'You now share its cases, contacts and camps. Find them under Workspace in the menu.',
    'removed.subject': 'You are no longer on the staff of {{name}}',
    'removed.text': 'An owner has ended your rights. Your own account is unchanged.',
    open: 'Open the workspace',
  },
  hi: {
    'invited.subject': '{{name}} ने आपको अपने स्टाफ़ में बुलाया है',
    'invited.text':
      'जिस संपर्क पर निमंत्रण आया है उसी से लॉग इन करें और {{days}} दिन में स्वीकार करें। अगर आप इस संस्था को नहीं जानते, तो इसे अनदेखा करें।',
    'invited.open': 'निमंत्रण देखें',
    'accepted.subject': '{{name}} के स्टाफ़ में किसी की पुष्टि बाक़ी है',
    'accepted.text': 'जाँच लें कि नाम उन्हीं का है जिन्हें आपने बुलाया था। आपकी पुष्टि तक उन्हें कुछ नहीं दिखेगा।',
    'confirmed.subject': 'आप {{name}} के स्टाफ़ में हैं',
    'confirmed.text': 'अब आप इसके केस, संपर्क और शिविर देख सकते हैं। ये मेन्यू में कार्यस्थल के अंदर हैं।',
    'removed.subject': 'अब आप {{name}} के स्टाफ़ में नहीं हैं',
    'removed.text': 'एक संचालक ने आपके अधिकार समाप्त कर दिए हैं। आपके अपने खाते में कोई बदलाव नहीं हुआ है।',
    open: 'कार्यस्थल खोलें',
  },
});
