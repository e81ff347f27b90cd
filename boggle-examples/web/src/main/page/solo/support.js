// A plain script with no recent syntax, so that old browsers can run it.
addEventListener("DOMContentLoaded", function () {
  const notice = document.getElementById("notice");
  const text = document.getElementById("notice-text");
  if (notice && text && "unsupported" in document.body.dataset) {
    text.textContent =
      "This browser is too old for the game. Update it: it takes Safari 16.4, Chrome 105, Firefox 114 or later.";
    notice.hidden = false;
  }
});

if (!(
  window.DecompressionStream &&
  window.BigInt64Array &&
  window.Worker &&
  CSS.supports("width", "1cqw")
)) {
  document.body.setAttribute("data-unsupported", "");
}
