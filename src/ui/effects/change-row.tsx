import { useSignal } from '@preact/signals';
import { ChevronDown, ChevronRight, Minus, Pencil, Plus } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId } from 'preact/hooks';
import type { ListChange, PageChange, TextChange } from '../../core/effects/page-changes.ts';
import { splitChange } from '../../core/effects/split-change.ts';
import { describeList } from '../../core/effects/wording.ts';
import type { HighlightCommand } from '../../protocol/effects.ts';
import { PageText } from '../parts/page-text.tsx';

type Highlight = (command: HighlightCommand) => void;

interface RowProps<Change> {
  change: Change;
  highlight: Highlight;
}

interface PointerProps extends RowProps<PageChange> {
  isExpanded?: boolean;
  onPress?(): void;
  children: ComponentChildren;
}

const Words = ({ text }: { text: string }): JSX.Element => <PageText text={text.replaceAll('\n', ' · ')} />;

/** The page has one highlight, and only the row that asked for it last may end it. */
let litRow: string | undefined;

/** A row that shows its place on the page while it is pointed at or has the focus. */
function Pointer({
  change: { target },
  highlight,
  isExpanded,
  onPress,
  children,
}: PointerProps): JSX.Element {
  const row = useId();
  const light = (scroll: boolean): void => {
    litRow = row;
    highlight({ target, scroll });
  };
  const dim = (): void => {
    if (litRow !== row) return;
    litRow = undefined;
    highlight({});
  };
  useEffect(() => dim, []);
  return (
    <button
      type="button"
      class="effect"
      aria-description="Shows it on the page"
      aria-expanded={isExpanded}
      onPointerEnter={() => light(false)}
      onPointerLeave={dim}
      onFocus={() => light(true)}
      onBlur={dim}
      onClick={() => {
        light(true);
        onPress?.();
      }}
    >
      {children}
    </button>
  );
}

function Place({ labels }: { labels: string[] }): JSX.Element | null {
  if (labels.length === 0) return null;
  return (
    <span class="muted">
      <PageText text={`${labels.join(', ')}: `} />
    </span>
  );
}

function Replacement({ change: { place, before, after } }: { change: TextChange }): JSX.Element {
  const { start, removed, added, end } = splitChange(before, after);
  // "Total: 12" brings its own label, which need not be said twice.
  const label = /^[^:]{1,60}(?=: )/.exec(start)?.[0];
  const lead = label ? start.slice(label.length + 2) : start;
  const side = (Mark: 'del' | 'ins', text: string): JSX.Element =>
    lead + text + end === '' ? (
      <i class="muted">empty</i>
    ) : (
      <>
        <Words text={lead} />
        {text && (
          <Mark>
            <Words text={text} />
          </Mark>
        )}
        <Words text={end} />
      </>
    );
  return (
    <>
      <Place labels={label ? [...place, label] : place} />
      {side('del', removed)} <span class="muted">→</span> {side('ins', added)}
    </>
  );
}

function TextRow({ change, highlight }: RowProps<TextChange>): JSX.Element {
  const { kind, place, before, after } = change;
  const isReplacement = kind === 'control' || (before !== '' && after !== '');
  const [Icon, Mark, verb] = after
    ? ([Plus, 'ins', 'Appeared'] as const)
    : ([Minus, 'del', 'Disappeared'] as const);
  return (
    <li>
      <Pointer change={change} highlight={highlight}>
        {isReplacement ? <Pencil aria-hidden /> : <Icon role="img" aria-hidden={false} aria-label={verb} />}
        <span class="effect-text">
          {isReplacement ? (
            <Replacement change={change} />
          ) : (
            <>
              <Place labels={place} />
              <Mark>
                <Words text={before + after} />
              </Mark>
            </>
          )}
        </span>
      </Pointer>
    </li>
  );
}

function ListRow({ change, highlight }: RowProps<ListChange>): JSX.Element {
  const isOpen = useSignal(false);
  const { place, details } = change;
  const canOpen = details.length > 0;
  const Icon = canOpen ? (isOpen.value ? ChevronDown : ChevronRight) : Pencil;
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };
  return (
    <li>
      <Pointer
        change={change}
        highlight={highlight}
        isExpanded={canOpen ? isOpen.value : undefined}
        onPress={toggle}
      >
        <Icon aria-hidden />
        <span class="effect-text">
          <Place labels={place.length > 0 ? place : ['A list']} />
          {describeList(change)}
        </span>
      </Pointer>
      {isOpen.value && canOpen && (
        <ul>
          {details.map((detail) => (
            <TextRow
              change={detail.place.join() === place.join() ? { ...detail, place: [] } : detail}
              highlight={highlight}
            />
          ))}
        </ul>
      )}
    </li>
  );
}

export function ChangeRow({ change, highlight }: RowProps<PageChange>): JSX.Element {
  return change.kind === 'list' ? (
    <ListRow change={change} highlight={highlight} />
  ) : (
    <TextRow change={change} highlight={highlight} />
  );
}
