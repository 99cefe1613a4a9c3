// Play, scrub and slow motion.
import type { Clock } from "../clock";
import type { RunData } from "../data";
import { button, choice, element, slider } from "../dom";
import { measure, placeOf } from "../numbers";
import type { Motion } from "./motion";

export function transport({ hardest }: RunData, { time, names }: Motion, clock: Clock): HTMLElement {
  const step = (by: number) => {
    const frame = placeOf(time, clock.time);
    const wanted = by < 0 && time[frame] < clock.time ? frame : frame + by;
    clock.pauseAt(time[wanted] ?? clock.time);
  };
  const play = button("Play", () => clock.toggle(), "Space");
  play.className = "play";
  const scrubber = slider("Time", 0, (share) => clock.pauseAt(share * clock.end));
  const readout = element("output", "time");
  const { factor, unit } = clock.scale;
  const decimals = Math.max(3 - Math.floor(Math.log10(clock.end * factor || 1)), 0);
  const show = () => {
    const label = clock.playing ? "Pause" : "Play";
    if (play.textContent !== label) play.textContent = label;
    scrubber.valueAsNumber = clock.time / (clock.end || 1);
    readout.value = `${(clock.time * factor).toFixed(decimals)} ${unit}`;
  };
  clock.watch(show);
  show();

  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    const isTaken = target !== scrubber && target instanceof Element && target.matches("input, select, summary");
    if (isTaken || event.altKey || event.metaKey || event.ctrlKey) return;
    if (key === " " && !(target instanceof HTMLButtonElement)) clock.toggle();
    else if (key === "ArrowLeft" || key === "ArrowRight") step(key === "ArrowLeft" ? -1 : 1);
    else return;
    event.preventDefault();
  });

  const speeds = clock
    .speeds()
    .map((speed): [string, string] => [String(speed), speed < 1 ? `1/${Math.round(1 / speed)}×` : `${speed}×`]);
  const between = hardest?.bodies.map((body) => names[body]).join(" and ");
  return element(
    "div",
    "bar transport",
    play,
    button("‹", () => step(-1), "The frame before (←)"),
    button("›", () => step(1), "The next frame (→)"),
    scrubber,
    readout,
    choice("Speed", speeds, String(clock.speed), (speed) => (clock.speed = Number(speed))),
    hardest &&
      button(
        `${hardest.isPeak ? "Peak force" : "Hardest frame"}, ${measure(hardest.force, "N")}`,
        () => clock.pauseAt(hardest.time),
        `Between ${between}`,
      ),
  );
}
