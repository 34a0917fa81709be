// When the control that has the focus goes away, the focus goes to the heart of the screen.

/** The first of these that is there. */
const HEART = ['[role="grid"] [tabindex="0"]', '[type="submit"]', ".button"];

export function keepFocus(root: HTMLElement): void {
  let focused: Element | undefined;
  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) focused = target;
  });
  new MutationObserver(() => {
    if (!focused || (focused.isConnected && getComputedStyle(focused).visibility === "visible")) {
      return;
    }
    const places = HEART.map((selector) => root.querySelector<HTMLElement>(selector));
    places.find(Boolean)?.focus();
  }).observe(root, { subtree: true, childList: true, attributeFilter: ["class"] });
}
