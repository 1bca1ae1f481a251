#include <fmt/format.h>

#include "render/encoders.hpp"

namespace waygrid::detail::drawing {
namespace {

constexpr std::string_view kReplayStyle = R"css(
body { margin: 0; padding: 1rem; font: 1rem system-ui, sans-serif;
       color: var(--text); background: var(--paper); accent-color: var(--route); }
main { width: fit-content; max-width: 100%; margin: auto; }
h1 { margin: 0 1.5rem; font-size: 1.1rem; overflow-wrap: anywhere; }
svg { display: block; max-width: 100%; height: auto; max-height: calc(100vh - 7rem); }
form { display: flex; flex-wrap: wrap; gap: 0.5rem; margin: 0 1.5rem; }
button { width: 2.75rem; padding: 0.6rem 0; border: 1px solid var(--route); border-radius: 0.5rem;
         font: inherit; color: var(--route); background: none; cursor: pointer;
         touch-action: manipulation; }
button:disabled { opacity: 0.45; cursor: default; }
#play { width: 5.5rem; color: var(--paper); background: var(--route); }
input { flex: 1; min-width: 8rem; }
)css";

constexpr std::string_view kReplayScript = R"js(
const button = document.querySelector("#play");
const slider = document.querySelector("input");
const groups = document.querySelectorAll("[data-first]");
let timer = 0;

function show(shot) {
  slider.value = shot;
  for (const group of groups) {
    const shows = +group.dataset.first <= shot && shot <= +group.dataset.last;
    group.style.display = shows ? "inline" : "none";
  }
}

function pause() {
  clearInterval(timer);
  timer = 0;
  button.textContent = "Play";
}

function play() {
  if (slider.value === slider.max) show(0);
  button.textContent = "Pause";
  timer = setInterval(() => {
    show(+slider.value + 1);
    if (slider.value === slider.max) pause();
  }, +slider.dataset.time);
}

function stopAt(shot) {
  pause();
  show(Math.max(0, Math.min(shot, slider.max)));
}

button.onclick = () => (timer ? pause() : play());
slider.oninput = () => stopAt(+slider.value);
document.querySelector("#back").onclick = () => stopAt(+slider.value - 1);
document.querySelector("#forward").onclick = () => stopAt(+slider.value + 1);
onkeydown = (event) => {
  const now = +slider.value;
  const shot = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: +slider.max }[event.key];
  if (shot === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  stopAt(shot);
};
if (slider.max > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches) play();
)js";

constexpr std::string_view kReplayPage = R"html(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
:root {{ color-scheme: {scheme}; --paper: {paper}; --text: {text}; --route: {route}; }}
{style}</style>
<main>
<h1>{title}</h1>
{svg}<form>
<button type="button" id="play"{disabled}>Play</button>
<button type="button" id="back" aria-label="Step back"{disabled}>&larr;</button>
<button type="button" id="forward" aria-label="Step forward"{disabled}>&rarr;</button>
<input type="range" aria-label="Frame" max="{last}" value="{last}" data-time="{time}"{disabled}>
</form>
</main>
<script>{script}</script>
</html>
)html";

}  // namespace

std::string encode_html(const Scene& scene, const PictureOptions& options) {
  const bool is_dark = options.theme == Theme::Dark;
  return fmt::format(
      kReplayPage, fmt::arg("title", escape_markup(options.title)),
      fmt::arg("scheme", is_dark ? "dark" : "light dark"), fmt::arg("paper", css_of(inks::kPaper)),
      fmt::arg("text", css_of(inks::kText)), fmt::arg("route", css_of(inks::kRoute)),
      fmt::arg("style", kReplayStyle),
      fmt::arg("svg", encode_svg(scene, {options.title, is_dark ? Theme::Dark : Theme::Either})),
      fmt::arg("last", scene.shot_count - 1),
      fmt::arg("disabled", scene.shot_count == 1 ? " disabled" : ""),
      fmt::arg("time", shot_time(scene.shot_count).count()), fmt::arg("script", kReplayScript));
}

}  // namespace waygrid::detail::drawing
