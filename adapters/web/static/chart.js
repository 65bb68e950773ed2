// Charts, by Plotly. The library is large, so it is fetched when the first chart comes into view.

import { el, notice, text } from "./dom.js";

const BAR_HEIGHT = 30;
const GROUPED_BAR_HEIGHT = 14;
const AXIS_HEIGHT = 34;
const CHARACTER_WIDTH = 7;
const dark = matchMedia("(prefers-color-scheme: dark)");
let library = null;

export function drawChart(chart) {
  const plot = el(`div.plot.${chart.kind}`, {
    role: "img",
    "aria-label": `${chart.title}. The table holds the same figures.`,
  });
  // Known in advance, so that the page does not jump when the library arrives.
  if (chart.kind === "bar") plot.style.height = `${barsHeight(chart)}px`;

  let inView = false;
  let drawnFor = null;
  async function refresh() {
    const conditions = `${plot.clientWidth} ${dark.matches}`;
    if (!inView || !plot.clientWidth || drawnFor === conditions) return;
    drawnFor = conditions;
    try {
      const Plotly = await load();
      plot.querySelector(".notice")?.remove();
      await Plotly.react(plot, traces(chart), layout(chart, plot), { displayModeBar: false });
    } catch {
      drawnFor = null;
      plot.replaceChildren(notice("info", "The chart could not be drawn. The table holds the same figures."));
    }
  }
  new IntersectionObserver((entries) => ((inView = entries.at(-1).isIntersecting), refresh())).observe(plot);
  new ResizeObserver(refresh).observe(plot);
  dark.addEventListener("change", refresh);

  const keys = chart.series.map(({ name }, index) => text(`li.series-${index}`, name));
  return el(
    "figure",
    {},
    text("figcaption", chart.title),
    keys.length > 1 && el("ul.legend", {}, keys),
    plot,
  );
}

function load() {
  library ??= new Promise((resolve, reject) => {
    const onerror = () => ((library = null), reject());
    document.head.append(
      el("script", { src: "web/static/plotly.min.js", onload: () => resolve(Plotly), onerror }),
    );
  });
  return library;
}

/** Plotly reads tags, links among them, in every label. Whatever it gets from the data passes through here. */
function label(content, length = 80) {
  const characters = [...content.replace(/\s+/g, " ")];
  const short =
    characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : characters.join("");
  return short.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

const barsHeight = ({ categories, series }) =>
  categories.length * Math.max(BAR_HEIGHT, (series.length + 0.7) * GROUPED_BAR_HEIGHT) + AXIS_HEIGHT;

function traces({ kind, categories, series }) {
  // Positions stand in for the categories, which Plotly would otherwise read as dates or numbers.
  const positions = categories.map((_, index) => index);
  return series.map(({ name, values, texts }, index) => {
    const color = colour(`series-${index}`);
    const named = series.length > 1 ? `${label(name)}: ` : "";
    const hovertext = texts.map(
      (figure, at) => `${label(categories[at])}<br>${named}<b>${label(figure)}</b>`,
    );
    const common = { hovertext, hoverinfo: "text", cliponaxis: false };
    if (kind === "bar")
      return { ...common, type: "bar", orientation: "h", x: values, y: positions, marker: { color } };
    // A point between two gaps has no line to show it.
    const alone = (at) => (values[at - 1] ?? values[at + 1] ?? null) === null;
    const size = positions.map((at) => (positions.length <= 24 || alone(at) ? 6 : 0));
    const marker = { color, size, opacity: 1, line: { width: 0 } };
    return { ...common, mode: "lines+markers", x: positions, y: values, line: { color, width: 2 }, marker };
  });
}

function layout(chart, plot) {
  const { fontFamily: family } = getComputedStyle(plot);
  return {
    width: plot.clientWidth,
    height: plot.clientHeight,
    margin: { l: 0, r: 16, t: 4, b: 4, pad: 6 },
    font: { family, size: 12, color: colour("muted") },
    paper_bgcolor: "rgba(0,0,0,0)",
    plot_bgcolor: "rgba(0,0,0,0)",
    hoverlabel: {
      bgcolor: colour("card"),
      bordercolor: colour("edge"),
      font: { family, color: colour("text") },
    },
    separators: chart.separators,
    showlegend: false,
    dragmode: false,
    ...(chart.kind === "bar" ? barAxes : lineAxes)(chart, plot.clientWidth),
  };
}

function categoryAxis(categories, every, length) {
  const tickvals = categories.map((_, index) => index).filter((index) => index % every === 0);
  const ticktext = tickvals.map((index) => label(categories[index], length));
  return {
    tickvals,
    ticktext,
    tickangle: 0,
    automargin: true,
    fixedrange: true,
    showgrid: false,
    zeroline: false,
  };
}

function figureAxis({ currency, percent }, nticks) {
  const ticks = { nticks, tickprefix: label(currency), tickformat: percent ? "~%" : "", tickangle: 0 };
  const lines = { gridcolor: colour("line"), zerolinecolor: colour("edge") };
  // From zero, so that a small change does not look like a large one.
  return { ...ticks, ...lines, rangemode: "tozero", automargin: true, fixedrange: true };
}

function barAxes(chart, width) {
  const { categories } = chart;
  const room = Math.floor((width * 0.36) / CHARACTER_WIDTH);
  return {
    xaxis: figureAxis(chart, width < 400 ? 4 : 6),
    yaxis: { ...categoryAxis(categories, 1, room), range: [categories.length - 0.5, -0.5] },
    bargap: 0.35,
    barcornerradius: 3,
  };
}

function lineAxes(chart, width) {
  const { categories } = chart;
  const length = Math.min(20, Math.max(...categories.map((category) => category.length)));
  const fitting = Math.max(1, Math.floor((width - 60) / (length * CHARACTER_WIDTH + 20)));
  return {
    xaxis: categoryAxis(categories, Math.ceil(categories.length / fitting), length),
    yaxis: figureAxis(chart, 7),
    hoverdistance: 40,
  };
}
