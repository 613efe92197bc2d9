import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';

const WIDTH = 290;
const MARGIN = 12;

interface MenuProps {
  label: ComponentChildren;
  /** Highlights the button, as for a filter in use. */
  active?: boolean;
  /** Called only while the menu is open, as its content may be costly. */
  children(close: () => void): ComponentChildren;
}

/** A button that opens a panel below it. Escape, or a click or focus elsewhere, closes it. */
export function Menu({ label, active, children }: MenuProps) {
  // How far left the panel moves to stay on the screen; undefined while closed.
  const [shift, setShift] = useState<number>();
  const root = useRef<HTMLDivElement>(null);
  const panelId = useId();
  const isOpen = shift !== undefined;
  const close = () => {
    setShift(undefined);
    root.current?.querySelector('button')?.focus();
  };
  const open = () => {
    const left = root.current?.getBoundingClientRect().left ?? 0;
    setShift(Math.min(0, document.documentElement.clientWidth - MARGIN - WIDTH - left));
  };

  useLayoutEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const { signal } = listening;
    const leave = ({ target }: Event) => root.current?.contains(target as Node) || setShift(undefined);
    addEventListener('pointerdown', leave, { signal });
    addEventListener('focusin', leave, { signal });
    addEventListener('keydown', ({ key }) => key === 'Escape' && close(), { signal });
    return () => listening.abort();
  }, [isOpen]);

  return (
    <div class="results-menu" ref={root}>
      <button
        type="button"
        class={active ? 'button small active' : 'button small'}
        aria-expanded={isOpen}
        aria-controls={isOpen ? panelId : undefined}
        onClick={isOpen ? close : open}
      >
        {label}
      </button>
      {isOpen && (
        <div id={panelId} class="results-menu-panel" style={{ left: `${shift}px`, width: `${WIDTH}px` }}>
          {children(close)}
        </div>
      )}
    </div>
  );
}
