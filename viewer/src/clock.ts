import { type Scale, scaleFor } from "./numbers";

/** The time cursor that the replay and the plots share. */
export class Clock {
  time = 0;
  /** Simulated seconds in a real one. */
  speed: number;
  playing = false;
  /** The span that the plots are zoomed to. */
  zoom: [number, number] | null = null;
  readonly scale: Scale;
  private readonly listeners = new Set<() => void>();
  private request = 0;

  constructor(readonly end: number) {
    this.scale = scaleFor(end, "s");
    // Slow enough that the replay lasts a few seconds, and quick enough that it ends.
    this.speed = end > 60 ? 10 : (this.speeds().find((speed) => speed <= 1 && end / speed >= 3) ?? 1);
  }

  speeds(): number[] {
    const speeds = [10, 4, 2, 1];
    for (let decade = 1; decade < 1e9 && (decade <= 10 || this.end * decade < 100); decade *= 10)
      speeds.push(1 / (2 * decade), 1 / (5 * decade), 1 / (10 * decade));
    return speeds;
  }

  /** Calls `listener` at each change. Returns what ends that. */
  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  seek(time: number) {
    this.time = Math.min(Math.max(time, 0), this.end);
    for (const listener of this.listeners) listener();
  }

  zoomTo(span: [number, number] | null) {
    this.zoom = span;
    this.seek(this.time);
  }

  pauseAt(time: number) {
    cancelAnimationFrame(this.request);
    this.playing = false;
    this.seek(time);
  }

  toggle() {
    if (this.playing) return this.pauseAt(this.time);
    this.playing = true;
    this.seek(this.time >= this.end ? 0 : this.time);
    let last = performance.now();
    const advance = () => {
      const now = performance.now();
      // A hidden tab gets no frames, and should go on from where it was.
      const time = this.time + (Math.min(now - last, 500) / 1000) * this.speed;
      last = now;
      if (time >= this.end) return this.pauseAt(this.end);
      this.seek(time);
      this.request = requestAnimationFrame(advance);
    };
    this.request = requestAnimationFrame(advance);
  }
}
