import type { ComponentChildren } from 'preact';
import { Field } from '../../ui/index.ts';
import type { Form } from './state.ts';

interface NumberFieldProps {
  form: Form<unknown>;
  name: string;
  label: ComponentChildren;
  placeholder?: string;
}

/** One number of a form. Its name stands in the label, as errors and the library use that. */
export function NumberField({ form, name, label, placeholder }: NumberFieldProps) {
  return (
    <Field
      label={
        <span class="design-label">
          {label} <code>{name}</code>
        </span>
      }
    >
      <input
        type="number"
        step="any"
        name={name}
        autocomplete="off"
        placeholder={placeholder}
        value={form.text(name)}
        aria-invalid={form.blames(name)}
        onInput={(event) => form.set({ [name]: event.currentTarget.value })}
      />
    </Field>
  );
}
