// Hands a file to the browser to save.

export function save(title: string, extension: string, contents: Blob) {
  const name = title.replace(/[^\p{L}\p{N}]+/gu, "_").replace(/^_|_$/g, "");
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: `${name || "plot"}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function savePicture(title: string, canvas: HTMLCanvasElement) {
  canvas.toBlob((blob) => blob && save(title, "png", blob));
}

export const typeface = (pixels: number) => `${pixels}px -apple-system, "Segoe UI", Roboto, Arial, sans-serif`;

/** The pen of a new white canvas. */
export function blankPicture(width: number, height: number): CanvasRenderingContext2D {
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")!;
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = "#1d2733";
  return pen;
}

/** Paper is laid out with no chance to redraw, so it gets a picture that scales. Returns what ends that. */
export function printAs(parent: HTMLElement, picture: () => HTMLCanvasElement): () => void {
  const replace = () => {
    parent.querySelector(".printed")?.remove();
    parent.append(Object.assign(picture(), { className: "printed" }));
  };
  addEventListener("beforeprint", replace);
  return () => removeEventListener("beforeprint", replace);
}
