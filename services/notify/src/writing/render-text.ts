import { commonWords } from './common-words.js';
import type { Block, Content } from './content.js';

function textOf(block: Block): string {
  if (typeof block === 'string') return block;
  if ('facts' in block) return block.facts.map(([label, value]) => `${label}: ${value}`).join('\n');
  if ('code' in block) return block.code;
  if ('note' in block) return block.note;
  const { label, url } = 'button' in block ? block.button : block.link;
  return `${label}:\n${url}`;
}

export function renderText({ to, subject, blocks, unsubscribeUrl }: Content): string {
  const say = commonWords(to.language);
  const unsubscribe = !!unsubscribeUrl && {
    link: { label: say('unsubscribe'), url: unsubscribeUrl },
  };
  return [subject, ...blocks, `-- \n${say('footer')}`, unsubscribe]
    .flatMap((block) => (block ? textOf(block) : []))
    .join('\n\n');
}
