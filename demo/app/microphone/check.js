// The preflight's look at the microphone. No audio leaves the browser.

const CHECK_MS = 4000;

async function checkMicrophone(data, link) {
  let capture, blocks = 0, hasSound = false;
  const onBlock = (block) => {
    blocks++;
    hasSound ||= block.some((sample) => sample !== 0);
  };
  try {
    capture = await openCapture({ worklet: data.worklet, isProcessed: false, onBlock });
  } catch (error) {
    return { fault: faultOf(error) };
  }
  // A second connection would take the tab from the control's.
  const probe = link ?? new Link(data.token, {});
  for (let waitedMs = 0; waitedMs < CHECK_MS && !(hasSound && probe.isOpen); waitedMs += 100) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  const isReached = probe.isOpen;
  capture.close();
  if (!link) probe.close();
  if (!isReached) return { fault: "unreachable" };
  return hasSound ? { name: capture.name } : { fault: blocks ? "silent" : "asleep" };
}

function showCheck({ parentElement, data, setStateValue }, currentLink) {
  if (parentElement.querySelector(".vp-mic-check")) return;
  const button = Object.assign(document.createElement("button"), { className: "vp-mic-check" });
  button.onclick = async () => {
    Object.assign(button, { disabled: true, textContent: "Checking the microphone…" });
    const found = await checkMicrophone(data, currentLink());
    Object.assign(button, { disabled: false, textContent: "Check the microphone again" });
    if (button.isConnected) setStateValue("found", found);
  };
  parentElement.append(button);
  button.click();
}
