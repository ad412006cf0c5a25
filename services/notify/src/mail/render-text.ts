import { nameIn, PRODUCT_NAME, renamed } from '@veersetu/domain/site/site-name';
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

/** The name that a mail comes from, in its reader's language. */
export const senderOf = ({ to, brand }: Notice): string =>
  nameIn(brand?.name ?? PRODUCT_NAME, to.language);

export function footerOf({ to, brand }: Notice): string {
  const t = commonTranslations(to.language);
  const { name = PRODUCT_NAME, helpline } = brand ?? {};
  return [renamed(t('footer'), name), helpline ? t('helpline', { helpline }) : []]
    .flat()
    .join(' · ');
}

export function renderText(notice: Notice): string {
  const { to, subject, blocks, unsubscribeUrl } = notice;
  const t = commonTranslations(to.language);
  const unsubscribe = !!unsubscribeUrl && {
    link: { label: t('unsubscribe'), url: unsubscribeUrl },
  };
  return [subject, ...blocks, `-- \n${footerOf(notice)}`, unsubscribe]
    .flatMap((block) => (block ? textOf(block) : []))
    .join('\n\n');
}
