// Tells a browser from before Chromium 69 that the page will not run. It is written for the oldest of them.

if (!Array.prototype.flatMap) {
  document.body.className = "too-old";
  document.body.textContent =
    "This browser is too old for Battle Matrix. Use a newer one, or plug this screen into the computer.";
}
