/** Keeps the page within what a phone's keyboard leaves free. Safari does not resize it for us. */
export function followViewport() {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const fit = () => {
    // A pinch shrinks the visual viewport too, and must be left to magnify the page.
    const pinched = viewport.scale > 1.01;
    document.body.style.height = pinched ? "" : `${viewport.height}px`;
    document.body.style.top = pinched ? "" : `${viewport.offsetTop}px`;
  };
  viewport.addEventListener("resize", fit);
  viewport.addEventListener("scroll", fit);
  fit();
}
