import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';

export type Tone = 'danger' | 'warning' | 'success' | 'untrusted' | 'neutral';

interface NoticeProps {
  tone: Tone;
  title: string;
  children?: ComponentChildren;
}

export function Notice({ tone, title, children }: NoticeProps): JSX.Element {
  return (
    <div class={`notice ${tone}`}>
      <strong>{title}</strong> {children}
    </div>
  );
}

export interface BadgeProps {
  tone: Tone;
  label: string;
  icon?: LucideIcon;
  /** Shown on hover. */
  hint?: string;
}

export function Badge({ tone, label, icon: Icon, hint }: BadgeProps): JSX.Element {
  return (
    <span class={`badge ${tone}`} title={hint ?? label}>
      {Icon && <Icon aria-hidden />}
      <span>{label}</span>
    </span>
  );
}
