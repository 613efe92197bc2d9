import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Records } from '../../../store/records.ts';
import { Button, Notice } from '../../../ui/index.ts';

interface ToastProps {
  /** Oldest first. */
  deleted: Records[];
  onUndo(records: Records): void;
  onDismiss(): void;
}

/** Offers to undo deletions, the last first, until it is dismissed. */
export function UndoToast({ deleted, onUndo, onDismiss }: ToastProps) {
  const toast = useRef<HTMLDivElement>(null);
  const last = deleted.at(-1);
  // The button that had the focus has gone with its file.
  useLayoutEffect(() => toast.current?.querySelector('button')?.focus(), [last]);
  if (!last) return null;
  return (
    <div class="results-toast" ref={toast}>
      <Notice onDismiss={onDismiss}>
        <div class="row">
          <p>
            Deleted <strong>{last.edits[0]?.label || last.files[0]?.name}</strong>
            {deleted.length > 1 && `, and ${deleted.length - 1} before it`}.
          </p>
          <Button size="small" onClick={() => onUndo(last)}>
            Undo
          </Button>
        </div>
      </Notice>
    </div>
  );
}
