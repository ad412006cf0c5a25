import { renamed, type SiteName } from '@veersetu/domain/site/site-name';
import type { Block, Notice } from './template.js';

/** What a mail shows of the operator, above and below its body. */
export interface Brand {
  name: SiteName;
  logoUrl?: string;
  helpline?: string;
}

/** Facts, codes and URLs are not ours to reword. */
function renamedBlock(block: Block | false, name: SiteName): Block | false {
  if (typeof block !== 'object') return block && renamed(block, name);
  if ('note' in block) return { note: renamed(block.note, name) };
  if ('button' in block)
    return { button: { ...block.button, label: renamed(block.button.label, name) } };
  if ('link' in block) return { link: { ...block.link, label: renamed(block.link.label, name) } };
  return block;
}

/** The notice in the operator's name. `originalAlert` stays as it was registered. */
export function branded(notice: Notice, brand: Brand): Notice {
  const { name } = brand;
  const { subject, blocks, short, chat, push } = notice;
  return {
    ...notice,
    brand,
    subject: renamed(subject, name),
    blocks: blocks.map((block) => renamedBlock(block, name)),
    short: short && { ...short, sender: name },
    chat: chat && { ...chat, text: renamed(chat.text, name) },
    push: push && { ...push, body: renamed(push.body, name) },
  };
}
