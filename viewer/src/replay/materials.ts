import { DoubleSide, MeshLambertMaterial, type Vector3 } from "three";

/** GLSL that sets `mark` to how far a pixel is darkened: at edges, and in a pattern that shows a ball's spin. */
const marks = new Map([
  [
    "box",
    `vec3 pixels = (0.5 - abs(local)) / max(fwidth(local), 1e-7);
     pixels += 1e3 * step(vec3(0.5), abs(facing));
     float edge = 1.0 - smoothstep(0.4, 1.3, min(pixels.x, min(pixels.y, pixels.z)));
     mark = 0.6 * edge * (1.0 - smoothstep(0.05, 0.3, length(fwidth(local))));`,
  ],
  ["sphere", "mark = 0.22 * step(0.0, local.x * local.y * local.z);"],
  ["tyre", "mark = max(0.93 * step(0.62, length(local.xy)), 0.5 * step(0.0, local.x * local.y));"],
  ["cylinder", "mark = 0.22 * step(0.0, local.x * local.y);"],
]);

function withShader(material: MeshLambertMaterial, key: string, point: string, code: string) {
  const declarations = "varying vec3 local;\nvarying vec3 facing;\n";
  material.customProgramCacheKey = () => key;
  material.onBeforeCompile = (shader) => {
    shader.vertexShader =
      declarations + shader.vertexShader.replace("#include <begin_vertex>", `$&\nlocal = ${point}; facing = normal;`);
    shader.fragmentShader =
      declarations + shader.fragmentShader.replace("#include <emissivemap_fragment>", `$&\n${code}`);
  };
  return material;
}

export function bodyMaterial(type: string, isClear: boolean): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ side: DoubleSide, transparent: isClear, depthWrite: !isClear });
  const rim = type === "box" ? "0.0" : "pow(1.0 - abs(dot(normal, normalize(vViewPosition))), 2.0)";
  const code = `float mark = 0.0;
    ${marks.get(type) ?? ""}
    diffuseColor.rgb *= 1.0 - mark;
    ${isClear ? `diffuseColor.a = 0.13 + 0.3 * ${rim} + ${type === "box" ? "0.7" : "0.2"} * mark;` : ""}`;
  return withShader(material, `${type} ${isClear}`, "position", code);
}

/** For a square of side 2 x `reach` that fades towards its rim. Its grid passes through `offset`. */
export function planeMaterial(reach: number, spacing: number, offset: Vector3, opacity: number) {
  const material = new MeshLambertMaterial({ color: "#e3eaf5", transparent: true, depthWrite: false });
  const real = (value: number) => value.toExponential(8);
  const code = `vec2 cell = (local.xy + vec2(${real(offset.x)}, ${real(offset.y)})) / ${real(spacing)};
    vec2 pixels = abs(fract(cell - 0.5) - 0.5) / fwidth(cell);
    float line = (1.0 - min(min(pixels.x, pixels.y), 1.0)) * (1.0 - smoothstep(0.05, 0.4, length(fwidth(cell))));
    diffuseColor.rgb *= 1.0 - 0.2 * line;
    diffuseColor.a = max(${real(opacity)}, 0.8 * line) * (1.0 - smoothstep(0.45, 1.0, length(local.xy) / ${real(reach)}));`;
  return withShader(material, code, "position", code);
}
