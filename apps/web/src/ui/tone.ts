import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';

export const TONE_ICONS = {
  neutral: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

export type Tone = keyof typeof TONE_ICONS;
