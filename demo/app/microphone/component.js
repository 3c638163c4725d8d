// Streamlit calls this at each mount and each change of data.

// A rerun may take the element away and put it back. That is not leaving the page.
const LEAVING_MS = 1000;

let control;

export default function (component) {
  const { parentElement, data, setTriggerValue } = component;
  if (data.role === "check") return showCheck(component, () => control?.microphone.link);
  control ??= new Control();
  control.root.classList.toggle("vp-mic-large", data.large);
  if (control.root.parentNode !== parentElement) parentElement.append(control.root);
  control.microphone.attach(data, (number) => setTriggerValue("heard", number));
  control.draw();
  return () => setTimeout(() => {
    if (!control.root.isConnected && control.microphone.link) control.microphone.detach();
  }, LEAVING_MS);
}
