// Strings become text nodes and never markup, so a scenario's names stay text.

export type Child = Node | string | false | null | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, classes = "", ...children: Child[]) {
  const made = document.createElement(tag);
  if (classes) made.className = classes;
  for (const child of children) if (child) made.append(child);
  return made;
}

export function button(label: string, action: () => void, hint = "") {
  const made = element("button", "", label);
  made.title = hint;
  made.addEventListener("click", action);
  return made;
}

/** `options` are pairs of a value and its text. */
export function choice(label: string, options: [string, string][], value: string, action: (value: string) => void) {
  const select = element("select", "", ...options.map(([key, text]) => new Option(text, key)));
  select.value = value;
  select.ariaLabel = label;
  select.addEventListener("change", () => action(select.value));
  return element("label", "", label, select);
}

export function checkbox(label: string, checked: boolean, action: (checked: boolean) => void) {
  const input = Object.assign(element("input"), { type: "checkbox", checked });
  input.addEventListener("change", () => action(input.checked));
  return element("label", "", input, label);
}

/** From 0 to 1. */
export function slider(label: string, value: number, action: (value: number) => void) {
  const input = Object.assign(element("input"), { type: "range", min: "0", max: "1", step: "any" });
  input.valueAsNumber = value;
  input.ariaLabel = label;
  input.addEventListener("input", () => action(input.valueAsNumber));
  return input;
}

/** A heading that starts with # is of a column of numbers. */
export function table(headings: string[], rows: Child[][]) {
  const style = (column: number) => (headings[column].startsWith("#") ? "number" : "");
  const head = element("tr", "", ...headings.map((text, i) => element("th", style(i), text.replace("#", ""))));
  const body = element("tbody");
  const cell = (content: Child, i: number) => {
    const made = element("td", style(i), content);
    // On a narrow screen each number stands under its own heading.
    if (style(i)) made.dataset.heading = headings[i].slice(1);
    return made;
  };
  for (const cells of rows) body.append(element("tr", "", ...cells.map(cell)));
  return element("div", "table", element("table", "", element("thead", "", head), body));
}

export const badge = (outcome: string, text = outcome) => element("span", `badge ${outcome}`, text);
export const folded = (summary: string, ...children: Child[]) =>
  element("details", "", element("summary", "", summary), ...children);
