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
  { name: 'myRequests', icon: ClipboardList },
  { name: 'donor', icon: HandHeart },
  { name: 'registerCamp', icon: Tent, only: 'USER' },
  { name: 'dashboard', icon: LayoutDashboard, only: 'ADMIN' },
  { name: 'profile', icon: UserRound },
  { name: 'awareness', icon: BookOpen, only: 'USER' },
  { name: 'contact', icon: MessageCircle, only: 'USER' },
] as const;

export const navLinksFor = (role: Role | undefined): (typeof LINKS)[number][] =>
  LINKS.filter((link) => !('only' in link) || link.only === role);
