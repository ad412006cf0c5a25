import type { Role } from '@veersetu/domain/accounts/person';
import {
  BookOpen,
  ClipboardList,
  HandHeart,
  House,
  LayoutDashboard,
  MessageCircle,
  Tent,
  UserRound,
} from 'lucide-react';

const LINKS = [
  { name: 'home', icon: House },
  { name: 'workspace', icon: LayoutDashboard },
  { name: 'myRequests', icon: ClipboardList },
  { name: 'donor', icon: HandHeart },
  { name: 'registerCamp', icon: Tent, only: 'USER' },
  { name: 'dashboard', icon: LayoutDashboard, only: 'ADMIN' },
  { name: 'profile', icon: UserRound },
  { name: 'awareness', icon: BookOpen, only: 'USER' },
  { name: 'contact', icon: MessageCircle, only: 'USER' },
] as const;

/** The workspace, from which staff plan camps, takes that link's place, so the menu stays one line. */
export const navLinksFor = (
  role: Role | undefined,
  hasWorkspace = false,
): (typeof LINKS)[number][] =>
  LINKS.filter(({ name }) => name !== (hasWorkspace ? 'registerCamp' : 'workspace')).filter(
    (link) => !('only' in link) || link.only === role,
  );
