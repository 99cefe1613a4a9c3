// The page's arrays.
import type { Block } from "./data";

let decoded: ArrayBuffer | undefined;

function buffer(): ArrayBuffer {
  if (decoded) return decoded;
  const letters = atob(document.getElementById("blocks")?.textContent ?? "");
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; ++i) bytes[i] = letters.charCodeAt(i);
  return (decoded = bytes.buffer);
}

export const doubles = (block: Block) => new Float64Array(buffer(), ...block);
export const floats = (block: Block) => new Float32Array(buffer(), ...block);
export const indices = (block: Block) => new Uint32Array(buffer(), ...block);
export const integers = (block: Block) => new Int32Array(buffer(), ...block);
export const shorts = (block: Block) => new Int16Array(buffer(), ...block);
