import type { ComponentChildren, ComponentProps } from 'preact';
import { useId } from 'preact/hooks';

type ButtonProps = ComponentProps<'button'> & {
  variant?: 'primary' | 'quiet' | 'danger';
  size?: 'small' | 'large';
};

/** Give a view one `primary` button. A link looks the same with `class="button"`. */
export function Button({ variant, size, ...rest }: ButtonProps) {
  return <button type="button" class={['button', variant, size].filter(Boolean).join(' ')} {...rest} />;
}

interface FieldProps {
  label: ComponentChildren;
  hint?: ComponentChildren;
  error?: ComponentChildren;
  /** One `input`, `select` or `textarea`. */
  children: ComponentChildren;
}

/** Labels a control. */
export function Field({ label, hint, error, children }: FieldProps) {
  return (
    <div class="field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
      <label class="field">
        <span class="field-label">{label}</span>
        {children}
      </label>
      {hint && <span class="field-hint">{hint}</span>}
      {error && (
        <span class="field-error" role="alert">
          {error}
        </span>
      )}
    </div>
  );
}

export interface Option<Value extends string> {
  value: Value;
  label: string;
  /** Tints the checkbox of a chip. */
  colour?: string;
  disabled?: boolean;
}

interface ChoiceProps<Value extends string, Chosen> {
  label: string;
  options: readonly Option<Value>[];
  value: Chosen;
  onChange(value: Chosen): void;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  disabled?: boolean;
}

/** One of many options. */
export function Select<Value extends string>(props: ChoiceProps<Value, Value>) {
  const select = (
    <select
      aria-label={props.label}
      value={props.value}
      disabled={props.disabled}
      onChange={(event) => props.onChange(event.currentTarget.value as Value)}
    >
      {props.options.map(({ value, label, disabled }) => (
        <option key={value} value={value} disabled={disabled}>
          {label}
        </option>
      ))}
    </select>
  );
  return props.hideLabel ? select : <Field label={props.label}>{select}</Field>;
}

function Group(props: {
  label: string;
  hideLabel?: boolean;
  disabled?: boolean;
  layout: string;
  children: ComponentChildren;
}) {
  return (
    <fieldset class="field" disabled={props.disabled}>
      <legend class={props.hideLabel ? 'visually-hidden' : 'field-label'}>{props.label}</legend>
      <div class={props.layout}>{props.children}</div>
    </fieldset>
  );
}

/** One of a few options: radio buttons, so the arrow keys work. */
export function Segmented<Value extends string>(props: ChoiceProps<Value, Value>) {
  const name = useId();
  return (
    <Group {...props} layout="segments">
      {props.options.map(({ value, label, disabled }) => (
        <label key={value} class="segment">
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            disabled={disabled}
            onChange={() => props.onChange(value)}
          />
          {label}
        </label>
      ))}
    </Group>
  );
}

/** Any number of options: checkboxes. */
export function Chips<Value extends string>(props: ChoiceProps<Value, Value[]>) {
  const toggle = (toggled: Value) =>
    props.options
      .map(({ value }) => value)
      .filter((value) => props.value.includes(value) !== (value === toggled));
  return (
    <Group {...props} layout="chips">
      {props.options.map(({ value, label, colour, disabled }) => (
        <label key={value} class="chip">
          <input
            type="checkbox"
            style={{ accentColor: colour }}
            checked={props.value.includes(value)}
            disabled={disabled}
            onChange={() => props.onChange(toggle(value))}
          />
          {label}
        </label>
      ))}
    </Group>
  );
}

export function Checkbox(props: {
  label: ComponentChildren;
  checked: boolean;
  onChange(checked: boolean): void;
}) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}
