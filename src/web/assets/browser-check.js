// Shows the first sentence: that the table is being looked for, or that this browser lacks what the
// game needs. It is written in ES5, so that any browser can read it.

(function () {
  var needed = ["AbortController", "BigInt", "CSS", "PointerEvent", "ResizeObserver", "fetch"];
  var isFit =
    needed.every(function (name) {
      return name in window;
    }) &&
    "replaceChildren" in document.body &&
    CSS.supports("inset", "0");
  var sentence = document.getElementById(isFit ? "welcome" : "too-old");
  if (sentence) sentence.removeAttribute("hidden");
})();
