/** The elements of the screen readers' mirror, kept equal to its nodes by the fewest changes, since each may be spoken. */
import type { AriaNode } from "./aria.ts";

/** Ids must differ among the apps of a page, even those of other copies of the package. */
const ID_PREFIX = `cellwire-${Math.random().toString(36).slice(2)}-`;
let lastId = 0;

/** What each element of a mirror shows now. */
const shown = new WeakMap<Element, AriaNode>();

/** The node that an element of a mirror stands for. */
export const nodeOf = (element: Element): AriaNode | undefined => shown.get(element);

/** Appends an element, with an id of its own. */
export function addElement(parent: Element, attributes: AriaNode["attributes"]): HTMLElement {
  const element = parent.appendChild(document.createElement("div"));
  patchAttributes(element, { id: ID_PREFIX + ++lastId, ...attributes });
  return element;
}

/** Makes the children of `parent` those for `nodes`, changing only what differs, and notes the element of each. */
export function patchChildren(parent: Element, nodes: AriaNode[], elements: Map<AriaNode | undefined, Element>): void {
  const spare = new Map<string | undefined, Element[]>();
  for (const child of parent.children) {
    const key = shown.get(child)?.key;
    if (!spare.get(key)?.push(child)) spare.set(key, [child]);
  }
  const kept = nodes.map(({ key }) => spare.get(key)?.shift());
  for (const unused of [...spare.values()].flat()) unused.remove();
  let next = parent.firstElementChild;
  nodes.forEach((node, index) => {
    const element = kept[index] ?? addElement(parent, {});
    if (element === next) next = next.nextElementSibling;
    else parent.insertBefore(element, next);
    const before = shown.get(element);
    patchAttributes(element, node.attributes);
    if (node.text !== (before?.text ?? "")) {
      if (before?.text) element.firstChild?.remove();
      if (node.text) element.prepend(node.text);
    }
    shown.set(element, node);
    elements.set(node, element);
    patchChildren(element, node.children, elements);
  });
}

/** Sets the attributes that differ, and removes those that are `undefined`. */
export function patchAttributes(element: Element, attributes: AriaNode["attributes"]): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}
