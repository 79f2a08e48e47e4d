import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n';
import { Icon, type IconName } from './icons';

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** `tool` has its label under its icon, and `bare` shows the icon alone. */
  look?: 'plain' | 'primary' | 'tool' | 'bare';
  /** Without one, the button is disabled. */
  onClick?: (() => void) | false;
  pressed?: boolean;
  shortcut?: string;
}

export function Button({ label, icon, look = 'plain', onClick, pressed, shortcut }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${look}`}
      // Not `disabled`, which would drop the keyboard's focus each time a bot thinks.
      aria-disabled={!onClick}
      aria-pressed={pressed}
      aria-label={look === 'bare' ? label : undefined}
      title={shortcut ? `${label} (${shortcut})` : look === 'bare' ? label : undefined}
      onClick={() => onClick && onClick()}
    >
      {icon && <Icon name={icon} />}
      {look !== 'bare' && <span>{label}</span>}
    </button>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: (readonly [value: Value, label: string])[];
  onChange(value: Value): void;
}

export function Select<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Segments<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <div class="segments" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </div>
  );
}

interface CheckProps {
  label: string;
  checked: boolean;
  /** Without one, the box is disabled. */
  onChange: ((checked: boolean) => void) | false;
}

export function Check({ label, checked, onChange }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} disabled={!onChange} onChange={() => onChange && onChange(!checked)} />
      {label}
    </label>
  );
}

interface FileButtonProps {
  label: string;
  look?: 'plain' | 'primary';
  /** The kinds of file to offer. */
  accept?: string;
  /** Whether a phone opens its camera, in place of its files. */
  camera?: boolean;
  onFile(file: File): void;
}

export function FileButton({ label, look = 'plain', accept, camera, onFile }: FileButtonProps): JSX.Element {
  const choose = (input: HTMLInputElement): void => {
    if (input.files?.[0]) onFile(input.files[0]);
    // Or the same file, once it is corrected, would not count as a change.
    input.value = '';
  };
  return (
    <label class={`button ${look}`}>
      <Icon name={camera ? 'camera' : 'open'} />
      {label}
      <input
        class="unseen"
        type="file"
        accept={accept}
        capture={camera ? 'environment' : undefined}
        onChange={(event) => choose(event.currentTarget)}
      />
    </label>
  );
}

interface StepperProps {
  label: string;
  /** Shown in place of the label. */
  picture?: JSX.Element;
  value: number;
  least: number;
  most: number;
  onChange(value: number): void;
}

export function Stepper({ label, picture, value, least, most, onChange }: StepperProps): JSX.Element {
  return (
    <div class="stepper" role="group" aria-label={label} title={label}>
      <span>{picture ?? label}</span>
      <Button
        look="bare"
        icon="minus"
        label={t('fewer', { what: label })}
        onClick={value > least && (() => onChange(value - 1))}
      />
      <output>{value}</output>
      <Button
        look="bare"
        icon="plus"
        label={t('more', { what: label })}
        onClick={value < most && (() => onChange(value + 1))}
      />
    </div>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Problem({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="problem" role="alert">
      <Icon name="warning" />
      <span>{children}</span>
    </p>
  );
}

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      // The second half of a double tap on the button that opened it lands on the backdrop.
      onMouseDown={({ target, detail }) => target === dialog.current && detail < 2 && close()}
    >
      <div class="stack">
        <div class="row spread">
          <h2>{title}</h2>
          <Button look="bare" icon="close" label={t('close')} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
