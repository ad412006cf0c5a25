import { commonTranslations } from '../templates/common.translations.js';
import type { Block, Notice } from '../templates/template.js';

function textOf(block: Block): string {
  if (typeof block === 'string') return block;
  if ('facts' in block) return block.facts.map(([label, value]) => `${label}: ${value}`).join('\n');
  if ('code' in block) return block.code;
  if ('note' in block) return block.note;
  const { label, url } = 'button' in block ? block.button : block.link;
  return `${label}:\n${url}`;
}

export function renderText({ to, subject, blocks, unsubscribeUrl }: Notice): string {
  const t = commonTranslations(to.language);
  const unsubscribe = !!unsubscribeUrl && {
    link: { label: t('unsubscribe'), url: unsubscribeUrl },
  };
  return [subject, ...blocks, `-- \n${t('footer')}`, unsubscribe]
    .flatMap((block) => (block ? textOf(block) : []))
    .join('\n\n');
}
