// The span of x that a plot shows, and how mouse, touch and keys change it.
import type { Clock } from "../clock";
import { element } from "../dom";

export type Span = [number, number];

const leastDrag = 5;

/** Plots against time share the clock's. */
export class Zoom {
  onChange = () => {};
  private own: Span | null = null;

  constructor(
    private readonly whole: Span,
    private readonly clock?: Clock,
  ) {}

  span(): Span {
    const { clock } = this;
    return (
      (clock ? (clock.zoom?.map((time) => time * clock.scale.factor) as Span | undefined) : this.own) ?? this.whole
    );
  }

  isWhole(): boolean {
    return this.span() === this.whole;
  }

  /** Null shows all. */
  show(wanted: Span | null) {
    const [low, high] = this.whole;
    const width = wanted ? Math.max(wanted[1] - wanted[0], 1e-7 * (high - low)) : Infinity;
    const from = Math.min(Math.max(wanted?.[0] ?? low, low), high - width);
    this.own = width < high - low ? [from, from + width] : null;
    const { clock, own } = this;
    if (clock) clock.zoomTo(own && [own[0] / clock.scale.factor, own[1] / clock.scale.factor]);
    else this.onChange();
  }

  /** The x at a share of the plot's width. */
  at(share: number): number {
    const [from, to] = this.span();
    return from + share * (to - from);
  }

  /** Keeps what is at `share` of the width there, but for a shift by a share of the width. */
  magnify(factor: number, share = 0.5, shift = 0) {
    this.show([this.at(share - share / factor + shift), this.at(share + (1 - share) / factor + shift)]);
  }
}

function zoomByKeys(area: HTMLElement, zoom: Zoom) {
  const actions = new Map([
    ["+", () => zoom.magnify(2)],
    ["=", () => zoom.magnify(2)],
    ["-", () => zoom.magnify(0.5)],
    ["0", () => zoom.show(null)],
    ["Escape", () => zoom.show(null)],
    ["shift ArrowLeft", () => zoom.magnify(1, 0.5, -0.25)],
    ["shift ArrowRight", () => zoom.magnify(1, 0.5, 0.25)],
  ]);
  area.tabIndex = 0;
  area.addEventListener("keydown", (event) => {
    const action = actions.get(event.key) ?? (event.shiftKey && actions.get(`shift ${event.key}`));
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    action();
    event.preventDefault();
    event.stopPropagation();
  });
}

/** One pointer drags out a span, or clicks. Two pinch. */
export function steerZoom(area: HTMLElement, zoom: Zoom, click: (event: PointerEvent) => void) {
  const band = Object.assign(element("div", "selection"), { hidden: true });
  area.append(band);
  const shareOf = (x: number) => Math.min(Math.max((x - area.getBoundingClientRect().left) / area.clientWidth, 0), 1);
  const pointers = new Map<number, number>();
  let pressedAt: number | null = null;
  area.addEventListener("pointerdown", ({ pointerId, clientX, button }) => {
    if (button !== 0) return;
    area.setPointerCapture(pointerId);
    pressedAt = pointers.set(pointerId, clientX).size === 1 ? clientX : null;
  });
  area.addEventListener("pointermove", ({ pointerId, clientX }) => {
    const before = pointers.get(pointerId);
    if (before === undefined) return;
    const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
    pointers.set(pointerId, clientX);
    if (other !== undefined)
      zoom.magnify((Math.abs(clientX - other) + leastDrag) / (Math.abs(before - other) + leastDrag), shareOf(other));
    band.hidden = pressedAt === null;
    const [from, to] = [shareOf(pressedAt ?? 0), shareOf(clientX)].sort((a, b) => a - b);
    Object.assign(band.style, { left: `${100 * from}%`, width: `${100 * (to - from)}%` });
  });
  const release = (event: PointerEvent) => {
    pointers.delete(event.pointerId);
    band.hidden = true;
    if (pressedAt !== null && event.type === "pointerup") {
      const [from, to] = [pressedAt, event.clientX].sort((a, b) => a - b);
      if (to - from < leastDrag) click(event);
      else zoom.show([zoom.at(shareOf(from)), zoom.at(shareOf(to))]);
    }
    pressedAt = null;
  };
  area.addEventListener("pointerup", release);
  area.addEventListener("pointercancel", release);
  area.addEventListener("dblclick", () => zoom.show(null));
  area.addEventListener("wheel", (event) => {
    // A pinch on a touchpad comes as this too. The wheel alone scrolls the page.
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoom.magnify(Math.exp(-Math.min(Math.max(event.deltaY, -50), 50) / 100), shareOf(event.clientX));
  });
  zoomByKeys(area, zoom);
}
