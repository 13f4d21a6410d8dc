const note =
  '<noscript><p>This form needs JavaScript, which is off in this browser.</p></noscript>';

/**
 * Left alone, a browser would put the fields of a form that only script can send into the address.
 * These marks have the start script hold it until hydration, or else the site server ignore it.
 */
export const guardForms = (markup: string) =>
  markup.replace(
    /<form(?![^>]* (?:method|action)=)([^>]*)>/g,
    `<form method="post" data-needs-script$1>${note}`,
  );

/** Leaves a form as React rendered it. */
export function unguard(form: Element) {
  form.removeAttribute('method');
  form.removeAttribute('data-needs-script');
  form.firstElementChild?.remove();
}
