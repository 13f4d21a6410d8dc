type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const controls = 'input, select, textarea';

type Tick = HTMLInputElement & { type: 'checkbox' | 'radio' };

const isTick = (control: Control): control is Tick => ['checkbox', 'radio'].includes(control.type);
const isChoice = (control: Control) => isTick(control) || control instanceof HTMLSelectElement;
const stateOf = (control: Control) => (isTick(control) ? control.checked : control.value);

function servedStateOf(control: Control) {
  if (!(control instanceof HTMLSelectElement)) {
    return isTick(control) ? control.defaultChecked : control.defaultValue;
  }
  return (control.querySelector<HTMLOptionElement>('[selected]') ?? control.options[0])?.value;
}

/** What a visitor has typed, ticked or chosen in the server's markup. */
export type Edits = Map<Control, string | boolean>;

export function noteEdit(edits: Edits, element: EventTarget | null) {
  const control = element as Control;
  const isUnticked = control.type === 'radio' && !stateOf(control);
  edits.delete(control);
  if (stateOf(control) === servedStateOf(control) || isUnticked || control.type === 'file') return;
  edits.set(control, stateOf(control));
}

/** Does it again as a visitor would. React ignores a change to a value that script has set. */
function repeat(control: Control, state: string | boolean) {
  if (isTick(control)) {
    control.checked = !state;
    return control.click();
  }
  const { selectionStart, selectionEnd } = control as HTMLInputElement;
  control.value = state ? '' : ' ';
  Reflect.set(Object.getPrototypeOf(control) as object, 'value', state, control);
  if (selectionStart) (control as HTMLInputElement).setSelectionRange(selectionStart, selectionEnd);
  control.dispatchEvent(new Event(isChoice(control) ? 'change' : 'input', { bubbles: true }));
  if (!control.matches(':focus'))
    control.dispatchEvent(new FocusEvent('focusout', { bubbles: true }));
}

/** The control, or the one that React has drawn in its place. */
function successorOf(control: Control, within: Element) {
  const isSame = (other: Control) =>
    other.name === control.name &&
    other.type === control.type &&
    (!isTick(other) || other.value === control.value);
  if (control.isConnected) return control;
  return control.name ? [...within.querySelectorAll<Control>(controls)].find(isSame) : undefined;
}

/** Tells React of each edit in turn. Text is first, because a choice may apply what is typed. */
export async function repeatEdits(
  edits: Edits,
  within: Element,
  inTurn = (act: () => void) => act(),
) {
  while (edits.size > 0) {
    const [original, state] =
      [...edits].find(([control]) => !isChoice(control)) ?? [...edits][0] ?? [];
    if (!original || state === undefined) return;
    edits.delete(original);
    const control = successorOf(original, within);
    if (!control) continue;

    inTurn(() => repeat(control, state));
    await Promise.resolve();
    // A choice that changes the address shows only once the router has answered.
    for (
      let waits = 0;
      waits < 100 && isChoice(control) && control.isConnected && stateOf(control) !== state;
      waits++
    ) {
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }
}
