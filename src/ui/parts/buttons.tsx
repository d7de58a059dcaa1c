import { useSignal } from '@preact/signals';
import { Check, ChevronLeft, Copy, type LucideIcon, X } from 'lucide-preact';
import type { JSX } from 'preact';

interface IconButtonProps {
  label: string;
  icon: LucideIcon;
  /** A word from the label, shown beside an icon that does not explain itself. */
  caption?: string;
  onClick(): void;
  disabled?: boolean;
}

export function IconButton({ label, icon: Icon, caption, ...button }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="quiet" aria-label={label} title={label} {...button}>
      <Icon aria-hidden />
      {caption && <span class="caption">{caption}</span>}
    </button>
  );
}

const COPY_STATES = {
  idle: { icon: Copy, message: '' },
  copied: { icon: Check, message: 'Copied' },
  failed: { icon: X, message: 'Could not copy' },
};

interface CopyButtonProps {
  label: string;
  /** May first load the code that makes the text. */
  text(): string | Promise<string>;
  icon?: LucideIcon;
  caption?: string;
}

export function CopyButton({ label, text, icon, caption }: CopyButtonProps): JSX.Element {
  const state = useSignal<keyof typeof COPY_STATES>('idle');
  async function copy(): Promise<void> {
    state.value = await Promise.resolve(text())
      .then((made) => navigator.clipboard.writeText(made))
      .then(
        () => 'copied' as const,
        () => 'failed' as const,
      );
    setTimeout(() => {
      state.value = 'idle';
    }, 1500);
  }
  const shown = COPY_STATES[state.value];
  return (
    <span class="copy-button">
      <IconButton
        label={label}
        caption={caption}
        icon={(state.value === 'idle' && icon) || shown.icon}
        onClick={copy}
      />
      <span class="visually-hidden" aria-live="polite">
        {shown.message}
      </span>
    </span>
  );
}

/** Shown only where the layout is too narrow for the list and the detail together. */
export function BackButton({ label, onClick }: { label: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="quiet back" onClick={onClick}>
      <ChevronLeft aria-hidden />
      {label}
    </button>
  );
}
