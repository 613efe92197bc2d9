import type { ComponentChildren } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Button } from './controls.tsx';
import { Icon } from './icon.tsx';

interface SectionProps {
  title?: ComponentChildren;
  /** One line that explains what follows. */
  description?: ComponentChildren;
  /** Controls beside the title. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** A view's heading. Each view starts with one. */
export function PageHeader({ title, description, actions }: Omit<SectionProps, 'children'>) {
  return (
    <div class="page-header">
      <div>
        <h1>{title}</h1>
        {description && <p>{description}</p>}
      </div>
      {actions && <div class="row">{actions}</div>}
    </div>
  );
}

export function Card({ title, description, actions, children }: SectionProps) {
  return (
    <section class="card stack">
      {title && (
        <div class="card-header">
          <div>
            <h2>{title}</h2>
            {description && <p class="muted small">{description}</p>}
          </div>
          {actions && <div class="row">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}

interface NoticeProps {
  kind?: 'info' | 'success' | 'warning' | 'error';
  onDismiss?(): void;
  children: ComponentChildren;
}

/** A message, which screen readers announce. */
export function Notice({ kind = 'info', onDismiss, children }: NoticeProps) {
  return (
    <div class={`notice ${kind}`} role={kind === 'error' ? 'alert' : 'status'}>
      <Icon name={kind} />
      <div class="notice-body">{children}</div>
      {onDismiss && (
        <Button variant="quiet" size="small" aria-label="Dismiss" onClick={onDismiss}>
          <Icon name="close" />
        </Button>
      )}
    </div>
  );
}

/** `fraction` runs from 0 to 1; leave it out while the length of the work is unknown. */
export function Progress({
  label,
  fraction,
  onCancel,
}: {
  label: string;
  fraction?: number;
  onCancel?(): void;
}) {
  return (
    <div class="progress">
      <label>
        {label}
        <progress key={fraction === undefined} {...(fraction !== undefined && { value: fraction })} />
      </label>
      {onCancel && <Button onClick={onCancel}>Cancel</Button>}
    </div>
  );
}

export function Badge({ children }: { children: ComponentChildren }) {
  return <span class="badge">{children}</span>;
}

/** A square of a series' colour, to stand before its name. */
export function Swatch({ colour }: { colour: string }) {
  return <span class="swatch" style={{ background: colour }} />;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Shows a failure in place of its children, so that the rest of the page keeps working. */
export function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((error) => console.error(error));
  if (!error) return children;
  return (
    <Notice kind="error">
      <div class="row">
        <p>This view failed: {messageOf(error)}. Your saved runs are untouched.</p>
        <Button size="small" onClick={() => location.reload()}>
          Reload
        </Button>
      </div>
    </Notice>
  );
}
