// Taking a photograph of the table, and sending it. What it shows comes back in a frame.

import { LINK } from "./connection.js";
import { byId } from "./dom.js";

const MOST_BYTES = 30e6;

export const openCamera = () => byId("photo").click();

function say(words) {
  Object.assign(byId("complaint"), { textContent: words, hidden: !words });
}

byId("photo").onchange = async ({ target }) => {
  const [picture] = target.files;
  if (!picture) return;
  // The server would hang up on a larger one, and the browser would not pass on its reason.
  if (picture.size > MOST_BYTES) say(`The picture is larger than the limit of ${MOST_BYTES / 1e6} MB.`);
  else {
    say("Sending the picture…");
    const answer = await fetch(`${LINK}/photo`, {
      method: "POST",
      headers: { "content-type": "application/octet-stream" },
      body: picture,
      referrer: "",
      referrerPolicy: "same-origin",
    }).catch(() => null);
    if (!answer || !answer.ok) say(answer ? await answer.text() : "The picture could not be sent. Try again.");
    else say((await answer.json()).complaint);
  }
  target.value = "";
};
