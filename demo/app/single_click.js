// The second click of a double click would land on whatever the first has brought: the next card's
// Skip, or the next row's Remove. Streamlit cannot tell the two apart, so the browser drops it.
if (!window.vpSingleClick) {
  window.vpSingleClick = true;
  const DOUBLE_CLICK_MS = 500, NEAR_PX = 6;
  const BUTTON = ":is(.stButton, .stFormSubmitButton) button";
  // These write to disk, and another click would cut the work short and start it again.
  const WRITERS = "[class*=st-key-panel-collect], .st-key-panel-form, .st-key-panel-system";
  let last = null, working = null;
  new MutationObserver(([{ target }]) => {
    if (target.dataset.testScriptState === "notRunning") working = null;
  }).observe(document.body, { subtree: true, attributeFilter: ["data-test-script-state"] });
  document.addEventListener("click", (click) => {
    if (!click.detail) return; // From the keyboard or a script.
    const button = click.target.closest(BUTTON);
    const isNear = last && Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < NEAR_PX;
    const isSecond = isNear && (click.detail === 2 || click.timeStamp - last.timeStamp < DOUBLE_CLICK_MS);
    const isBusy = !document.querySelector("[data-test-script-state=notRunning]");
    if (isSecond || (isBusy && button && button === working)) {
      click.stopPropagation();
      click.preventDefault();
    } else {
      last = button && click;
      if (button?.closest(WRITERS)) working = button;
    }
  }, true);
}
