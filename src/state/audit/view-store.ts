import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Mute, writeMute } from '../../core/audit/mutes.ts';
import { filterFindings, type Grouping, type Row, rowsOf } from '../../core/audit/rows.ts';
import { perSession, type Session } from '../session/session.ts';
import { setMutedOn } from '../storage/site-store.ts';
import { type LiveAudit, watchAudit } from './audit.ts';

/** What the Audit view is showing. */
export interface AuditViewStore extends LiveAudit {
  filter: Signal<string>;
  grouping: ReadonlySignal<Grouping>;
  rows: ReadonlySignal<readonly Row[]>;
  /** With none, the view shows what the agent sees. */
  selectedKey: Signal<string | undefined>;
  isOpen: Signal<boolean>;
  /** Why the last change to the muted rules was not saved. */
  muteFailure: ReadonlySignal<string | undefined>;
  regroup(by: Grouping): void;
  /** Selects a row, or none, and in a narrow panel shows that in place of the list. */
  open(key: string | undefined): void;
  setMuted(mute: Mute, muted: boolean): Promise<void>;
}

function createAuditViewStore(session: Session): AuditViewStore {
  const audit = watchAudit(session);
  const filter = signal('');
  const grouping = signal<Grouping>('tool');
  const rows = computed(() =>
    rowsOf(filterFindings(audit.summary.value?.findings ?? [], filter.value), grouping.value),
  );
  const selectedKey = signal<string | undefined>(undefined);
  const isOpen = signal(false);
  const muteFailure = signal<string | undefined>(undefined);
  return {
    ...audit,
    filter,
    grouping,
    rows,
    selectedKey,
    isOpen,
    muteFailure,
    regroup(by) {
      // Regrouping removes the selected group, so its first finding is selected instead.
      const selected = rows.peek().find(({ key }) => key === selectedKey.peek());
      batch(() => {
        grouping.value = by;
        if (selected) selectedKey.value = selected.findings[0].id;
      });
    },
    open(key) {
      batch(() => {
        selectedKey.value = key;
        isOpen.value = true;
      });
    },
    async setMuted(mute, muted) {
      muteFailure.value = await setMutedOn(session.frames.top.peek(), writeMute(mute), muted).then(
        () => undefined,
        (error: Error) => error.message,
      );
    },
  };
}

export const auditViewStore = perSession(createAuditViewStore);
