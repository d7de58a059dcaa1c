import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { SnapshotUpdate } from '../../core/suites/snapshot.ts';
import type { SnapshotTool } from '../../core/suites/suite.ts';
import { revealHidden } from '../../core/text/hidden-characters.ts';
import { Checkbox } from '../parts/checkbox.tsx';
import { FormDialog } from './form-dialog.tsx';

interface SnapshotDialogProps {
  update: SnapshotUpdate;
  onSave(tools: SnapshotTool[]): void;
  onClose(): void;
}

export const describeSnapshotTool = ({ name, origin }: SnapshotTool): string =>
  origin ? `${name} on ${origin}` : name;

/** Asks about the tools that may be gone, or may only be on another screen. */
export function SnapshotDialog({ update, onSave, onClose }: SnapshotDialogProps): JSX.Element {
  const answers = useSignal(update.uncertain);
  const save = (): void =>
    onSave([...update.tools, ...answers.value.flatMap(({ tool, keep }) => (keep ? tool : []))]);
  return (
    <FormDialog title="Keep these tools in the snapshot?" action="Save" onSubmit={save} onClose={onClose}>
      <p>
        They are not on the page now. Keep those that belong to another screen of this suite, and untick those
        that are gone.
      </p>
      {answers.value.map(({ tool, keep }, index) => (
        <Checkbox
          label={revealHidden(describeSnapshotTool(tool))}
          checked={keep}
          onChange={(checked) => {
            answers.value = answers.value.with(index, { tool, keep: checked });
          }}
        />
      ))}
    </FormDialog>
  );
}
