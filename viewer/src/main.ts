import "uplot/dist/uPlot.min.css";
import "./style.css";

import type { RunData, ValidationData } from "./data";
import { element } from "./dom";
import { showRun } from "./run-page";
import { showValidation } from "./validation-page";

const page = element("main");
document.body.prepend(page);
try {
  const data = JSON.parse(document.getElementById("data")?.textContent ?? "") as RunData | ValidationData;
  if (data.page === "run") showRun(page, data);
  else showValidation(page, data);
} catch (error) {
  page.prepend(element("p", "card fail", "Part of this report cannot be shown. Write it again with jounce report."));
  throw error;
}
